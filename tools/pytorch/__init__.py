"""Tests `PROFILE torch` without a ROCm build of PyTorch. All of this runs in a root with ROCm 6.4 or 7."""
