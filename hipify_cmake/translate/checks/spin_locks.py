"""Finds loops that only wait for a lock. A wavefront runs in lockstep, so its holder may never go on."""

from __future__ import annotations

import re

from ..codes.compat import SPIN_LOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_LOOP = rb"\bwhile\s*(\()[\s(!]*(?:\w+\s*[!=]=\s*)?\Z"
_PAUSE = rb"(?:__nanosleep|__threadfence\w*)\s*\([^;]{0,80}\)\s*;"
_IDLE_BODY = rb"\)\s*(?:;|%s|\{(?:[\s;]|%s){0,400}\})" % (_PAUSE, _PAUSE)


def check(source: Source, start: int, end: int) -> bool:
    window = max(0, start - 60)
    if b"while" not in source.data[window:start]:
        return False
    loop = re.compile(_LOOP).search(source.masked, window, start)
    if loop and not _ends_a_working_loop(source, loop.start()):
        closing = source.closing(loop.start(1))
        if closing >= 0 and re.compile(_IDLE_BODY).match(source.masked, closing):
            source.report(SPIN_LOCK, start, "this loop never ends if a lane of its own warp holds the lock")
    return False


def _ends_a_working_loop(source: Source, offset: int) -> bool:
    """`do { ... } while (atomicCAS(...))` retries an update, which some lane always completes."""
    start, end = source.token_before(offset)
    braces = source.brackets.braces_around(start) if source.data[start:end] == b"}" else []
    return bool(braces) and source.word_before(braces[-1]) == b"do"
