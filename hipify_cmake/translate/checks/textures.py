"""Finds textures and surfaces, which AMD's newest compute GPUs lack."""

from __future__ import annotations

from ..codes.code import ERROR, WARNING
from ..codes.features import NO_TEXTURES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_WITHOUT_TEXTURES = ("gfx94", "gfx95", "gfx9-4")


def check(source: Source, start: int, end: int) -> bool:
    chosen = source.settings.architectures
    lacking = [name for name in chosen if name.startswith(_WITHOUT_TEXTURES)]
    if (
        (lacking or not chosen)
        and source.word_after(end) in (b"(", b"<")
        and source.is_first(NO_TEXTURES, start)
    ):
        message = (
            f"{source.data[start:end].decode()} needs texture units, which {(lacking or ['gfx942'])[0]} lacks"
        )
        source.report(NO_TEXTURES, start, message, severity=ERROR if lacking else WARNING)
    return False
