"""Finds a // comment whose last character, in Shift-JIS or GBK, the compiler reads as a backslash."""

import re

from ..codes.features import SWALLOWED_LINE
from ..file import File
from ..registry import Finding, Outcomes, on_file

_BACKSLASH_AFTER_A_HIGH_BYTE = re.compile(rb"[\x81-\xfe]\\\r?\n")


@on_file(lambda file: not file.is_ascii and file.may_match(_BACKSLASH_AFTER_A_HIGH_BYTE))
def swallowed_line(file: File) -> Outcomes:
    for comment in file.syntax.comments:
        text = comment.text.rstrip("\r")
        is_legacy = "\ufffd" in text[-4:].encode("latin-1").decode(errors="replace")[-2:]
        following = file.syntax.line_after(comment).strip()
        if text.startswith("//") and text.endswith("\\") and is_legacy and following[:2] not in ("", "//"):
            yield Finding(
                SWALLOWED_LINE, comment, "the compiler takes the next line for a part of this comment"
            )
