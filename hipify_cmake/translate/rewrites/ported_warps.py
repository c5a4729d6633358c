"""Reports a branch for HIP that ports warps by hand, which disagrees with WARP_SIZE 32 around it."""

from __future__ import annotations

import re

from ..codes.compat import PORTED_WARP
from ..result import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_WIDTH = (
    rb"\b(\w*(?i:warp|wave|lanes)\w*)[ \t]*(?:=[ \t]*|[ \t])\(?"
    rb"(?:64[uU]?|warpSize|__AMDGCN_WAVEFRONT_SIZE\w*)\)?[ \t\r]*(?:[;,}]|$)"
)
_FUNCTION = rb"(?:define|\b(?!return\b)\w+)[ \t]+(__(?:shfl\w*|ballot|any|all)_sync)[ \t]*\("


def check(source: Source) -> None:
    if source.settings.warp_size != "32":
        return
    for start, end in source.branches.hip_only:
        for match in re.compile(_WIDTH + b"|" + _FUNCTION, re.M).finditer(source.masked, start, end):
            if start in source.off or source.branches.certainty(match.start()) == NEVER:
                continue
            width, function = match.groups()
            message = (
                f"{width.decode()} is the wavefront's width here, but translated code has warps of 32 lanes"
                if width
                else f"translated code does not call this {function.decode()}, but one for warps of 32 lanes"
            )
            # Not `report`, which drops what lies in such a branch.
            source.reports.append(
                (match.start(1 if width else 2), PORTED_WARP, message, None, PORTED_WARP.severity)
            )
