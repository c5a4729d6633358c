"""Tells the files that their authors have ported to hipCUB's warps, which are as wide as the wavefront."""

from .syntax import Syntax, Token

_WIDTHS = ("HIPCUB_WARP_THREADS", "HIPCUB_DEVICE_WARP_THREADS")
NAMESPACE_OF_32_LANES = b"hipcub::hipify32::"


def wavefront_width_in(syntax: Syntax) -> Token | None:
    """CUB's warp-level names must keep hipCUB's meaning in a file that has this."""
    return next(iter(syntax.find(*_WIDTHS)), None)
