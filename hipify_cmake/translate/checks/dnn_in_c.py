"""Finds cuDNN in a C unit, once a file."""

from __future__ import annotations

from ..codes.names import UNSUPPORTED_LIBRARY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_HELP = "Compile the file as C++: give it a .cpp suffix, or set its LANGUAGE to CXX and silence the finding."


def check(source: Source, start: int, end: int) -> bool:
    if source.path.endswith(".c") and source.is_first("cuDNN in C", start):
        message = "cuDNN is called from C, but MIOpen's header and the adapters are C++"
        source.report(UNSUPPORTED_LIBRARY, start, message, _HELP)
    return False
