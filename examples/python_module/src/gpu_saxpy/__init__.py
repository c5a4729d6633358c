"""a * x + y on the GPU."""

from array import array
from collections.abc import Iterable

from . import _native
from ._native import cuda_version, device_count

__all__ = ["cuda_version", "device_count", "saxpy"]


def saxpy(a: float, x: Iterable[float], y: Iterable[float]) -> list[float]:
    """Raises RuntimeError where there is no GPU."""
    result = array("f", y)
    _native.saxpy(a, array("f", x), result)
    return result.tolist()
