"""What stands in for CUDA: its toolkit, nvcc and its flags, and the names of its libraries."""
