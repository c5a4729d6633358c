"""Tests `PROFILE torch` without a ROCm build of PyTorch. All of this runs in the sid root."""
