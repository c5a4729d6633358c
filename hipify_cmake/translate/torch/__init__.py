"""What the torch profile adds to its tables. The registries have the form of those in `rewrites`.

The handlers of names run under every profile, and change nothing under another.
"""

from __future__ import annotations

_WARP_HELPERS = (
    *(b"C10_WARP_SIZE", b"C10_WARP_SIZE_LOWER_BOUND", b"C10_WARP_SIZE_UPPER_BOUND"),
    *(b"WARP_SHFL", b"WARP_SHFL_UP", b"WARP_SHFL_DOWN", b"WARP_SHFL_XOR", b"WARP_BALLOT", b"WARP_SYNC"),
    b"ACTIVE_MASK",
)

ON_NAME: dict[bytes, str] = {
    **dict.fromkeys(_WARP_HELPERS, "warps:check_helper"),
    b"cuda_utils": "warps:check_reduction",
    b"cuda": "namespace:handle",
}
ON_TEXT: tuple[tuple[tuple[bytes, ...], str], ...] = (
    ((b"/cuda/", b"THC/"), "headers:rewrite"),
    ((b"AT_DISPATCH_",), "dispatch:check"),
)
