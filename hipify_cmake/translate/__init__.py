"""Bytes in; bytes, findings and libraries out. No file system and no CMake."""
