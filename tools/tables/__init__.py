"""Generates the name and include tables from NVIDIA's and ROCm's headers. See docs/internals/tables.md."""
