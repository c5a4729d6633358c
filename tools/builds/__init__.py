"""Builds random projects with hipify-cmake and with plain CMake, and compares what their programs print."""
