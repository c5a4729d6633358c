"""Takes over targets that were written for CUDA: their settings, their toolkit and their installed files."""
