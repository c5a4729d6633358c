"""Which ROCm is installed, what it declares, and how to compile and link with it."""
