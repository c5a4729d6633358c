"""Measures how often `check -B` agrees with the compiler on public CMake projects."""
