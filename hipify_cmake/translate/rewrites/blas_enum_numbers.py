"""Modes of cuBLAS and cuSOLVER used as numbers: they count from 0 or 1, and ROCm's from 111 or more."""

from __future__ import annotations

import re

from ..codes.names import CAVEAT, CHANGED_MEANING
from .syntax import end_of_search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_DECLARATOR = rb"(?:\s+const\b)?[\s&]+(\w+)\s*(?=[=,;){])"
_CAST = rb"\s*(?:\)(?=\s*[\w(!])|>(?=\s*\()|(?=\((?!\s*\*)))[^,;]{0,400}"
_BODY = rb"\s*(?:const\b|noexcept\b|override\b|\s)*\{"
_HELP = "Compare with the enumerators, as in `op != CUBLAS_OP_N`, and choose between them by name."


def check(source: Source, start: int, end: int) -> bool:
    text = source.masked
    kind = text[start:end].decode()
    if declared := re.compile(_DECLARATOR).match(text, end):
        name = declared[1]
        limit = _end_of_scope(source, declared.end(), end_of_search(text, start, declared.end(1)))
        uses = re.compile(rb"\b%s\b" % name).finditer(text, declared.end(), limit)
        for use in uses:
            if _is_number(source, use.start(), use.end()):
                message = f"{name.decode()} is used as a number, and no {kind} is 0 or 1 on ROCm"
                source.report(CHANGED_MEANING, use.start(), message, _HELP)
    elif _is_cast(source, start, end):
        message = f"a number from 0 to 3 is no valid {kind} on ROCm, and the call that gets it fails"
        source.report(CAVEAT, start, message, _HELP)
    return False


def _is_cast(source: Source, start: int, end: int) -> bool:
    cast = re.compile(_CAST).match(source.masked, end)
    if not cast or re.search(rb"CU(?:BLAS|SOLVER)_", cast[0]):
        return False
    bracket = source.token_before(start)[0]
    before = source.word_before(bracket)
    if source.word_after(end) == b">":
        return before == b"static_cast"
    if source.word_after(end) == b")":  # After a name, this is a list of one parameter.
        return source.word_before(start) == b"(" and (before == b"return" or not re.match(rb"[\w)]", before))
    return True


def _end_of_scope(source: Source, offset: int, limit: int) -> int:
    """Where a name that is declared here goes out of sight: with its block, or with its function's body."""
    text, brackets = source.masked, re.compile(rb"[(){}]")
    while found := brackets.search(text, offset, limit):
        if found[0] == b"}":
            return found.start()
        if found[0] == b")":
            body = re.compile(_BODY).match(text, found.end())
            return source.closing(body.end() - 1) if body else found.start()
        offset = max(source.closing(found.start()), found.start()) + 1
    return limit


def _is_number(source: Source, start: int, end: int) -> bool:
    before, after = source.masked[max(start - 40, 0) : start].rstrip(), source.masked[end : end + 40].lstrip()
    if before.endswith((b".", b"->", b"::", b"==", b"!=")):
        return False
    if after.startswith((b"==", b"!=")):
        return re.match(rb"..\s*(?:[0-3]|true|false)\b", after) is not None
    if after.startswith(b")") and re.search(rb"\b(?:if|while)\s*\($", before):
        return True
    if after.startswith(b"]"):  # A subscript follows a name or a string, unlike a lambda's brackets.
        return re.search(rb'(?<!return)(?<=[\w\])"])\[$', before) is not None
    return before.endswith((b"!", b"&&", b"||")) or after.startswith((b"?", b"&&", b"||"))
