"""A PyTorch extension that spares the compiler PyTorch's largest headers."""
