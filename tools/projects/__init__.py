"""Measures on public CMake projects how much of them builds, and how often `check` foresees that."""
