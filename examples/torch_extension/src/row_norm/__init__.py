"""The Euclidean norm of each row of a matrix, on the CPU or the GPU."""

import torch  # noqa: F401 - loads the libraries that the extension links

from ._C import cuda_version, row_norm

__all__ = ["cuda_version", "row_norm"]
