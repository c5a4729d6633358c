"""Lets the user's own atomicMax(float*, float), min and the like win: CUDA lacks them, and HIP has them."""

from __future__ import annotations

import re

from .syntax import BEFORE_EXPRESSION, directive_start, is_word, statement_before

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_MARK = b"HIPIFY_PREFERRED"
_SCALAR = rb"(?:(?:unsigned|long|int|short|float|double|(?:std::)?(?:size_t|u?int\d+_t)|u?long|uint)\s*){1,4}"
_ON_A_SCALAR = rb"\s*\(\s*(?:%s\*|(?:void\s*)?\))" % _SCALAR
_GENERIC_EXTREME = rb" m(?:in|ax)\s*\(\s*(?:const\s+)?(\w+)[\s&]+\w*\s*,\s*(?:const\s+)?\1[\s&]*\w*\s*\)"


def prefer(source: Source, start: int, end: int) -> bool:
    before = source.word_before(start)
    if not is_word(before) or before in BEFORE_EXPRESSION or before in (_MARK, b"define"):
        return False
    text = source.masked
    if not re.compile(_ON_A_SCALAR).match(text, end):
        return False
    head = statement_before(text, start)
    is_global = not source.scopes(start)
    is_declaration = directive_start(text, source.token_before(start)[0]) == directive_start(text, start)
    # __device__ shows that a HIP unit reads this, where the mark is defined.
    if is_global and is_declaration and re.search(rb"(?i)device", head) and b"template" not in head:
        source.replace(start, start, _MARK + b" ")
    return False


def prefer_extremes(source: Source) -> None:
    """clang has a `template <class T> T min(T, T)` for device code, where CUDA has plain overloads only."""
    for match in re.finditer(_GENERIC_EXTREME, source.data):
        start = match.start() + 1
        if source.masked[start] != source.data[start] or source.word_before(start) == _MARK:
            continue
        head = statement_before(source.masked, start)
        is_generic = re.search(rb"\btemplate\s*<\s*(?:class|typename)\s+%s\b" % match[1], head)
        if is_generic and re.search(rb"(?i)device", head) and not source.scopes(start):
            source.replace(start, start, _MARK + b" ")
