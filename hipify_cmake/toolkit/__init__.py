"""The stand-in for the CUDA toolkit: its files, its `nvcc`, and the wrappers of the host compilers."""
