"""Finds a // comment whose last character, in Shift-JIS or GBK, the compiler reads as a backslash."""

from __future__ import annotations

import re

from ..codes.features import SWALLOWED_LINE
from ..scanner import comments_and_literals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source


def check(source: Source) -> None:
    if not re.search(rb"[\x81-\xfe]\\\r?\n", source.data):
        return
    for token in comments_and_literals(source.data):
        comment = token[0].rstrip(b"\r")
        following = source.data[token.end() + 1 : token.end() + 200].partition(b"\n")[0].strip()
        is_legacy = "\ufffd" in comment[-4:].decode(errors="replace")[-2:]
        if (
            comment.startswith(b"//")
            and comment.endswith(b"\\")
            and is_legacy
            and following[:2] not in (b"", b"//")
        ):
            source.report(
                SWALLOWED_LINE, token.start(), "the compiler takes the next line for a part of this comment"
            )
