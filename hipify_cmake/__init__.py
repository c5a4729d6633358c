"""Build unedited CUDA for AMD GPUs from CMake."""

__version__ = "0.1.0"
