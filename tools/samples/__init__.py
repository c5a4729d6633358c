"""Builds NVIDIA's CUDA samples for AMD."""
