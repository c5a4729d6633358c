"""Makes the built-in `warpSize` read as 32 under WARP_SIZE 32, and leaves the user's names alone.

A use becomes `hipify32_lanes(warpSize)`, which the compiler resolves: HIP's variable gives 32, and any other
is passed on. So a declaration that this file does not show, in a base class say, still wins.
"""

from __future__ import annotations

import re

from ..result import NEVER
from ..source import Spans
from .syntax import BEFORE_EXPRESSION, directive_start, end_of_scope, is_word, statement_before

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_WRAPPER = b"hipify32_lanes"
_TYPES = rb"int|unsigned|long|short|char|auto|const|float|double|\w+_t"
# Host code has no built-in warpSize, and may include nothing that declares the wrapper.
_DEVICE_CODE = (
    rb"__device__|__global__|threadIdx|block(?:Idx|Dim)|__shfl|DEVICE|(?m:^\s*#\s*define.*\bwarpSize)"
)
_DEVICE_CODE += rb"|\\\r?\n.*\bwarpSize"


def rewrite(source: Source) -> None:
    if source.settings.warp_size != "32" or not re.search(_DEVICE_CODE, source.masked):
        return
    uses, scopes = [], []
    for match in re.finditer(rb"\bwarpSize\b", source.masked):
        start, end = match.span()
        before_start = source.token_before(start)[0]
        before, after = source.word_before(start), source.word_after(end)
        if before == b"::":
            qualifier = source.word_before(before_start)
            is_global = qualifier in BEFORE_EXPRESSION or not (
                is_word(qualifier) or _ends_template(source, before_start)
            )
            if is_global:
                uses.append((before_start, end, True))
        elif before in (b".", b"->", b"#", b"##") or after in (b"##", b"(", b"{"):
            if after in (b"(", b"{") and _is_declaration(source, start, end):
                scopes.append(_scope(source, start))
        elif _is_declaration(source, start, end):
            scopes.append(_scope(source, start))
        else:
            uses.append((start, end, False))
    declared = Spans(scopes)
    for start, end, is_global in uses:
        if (is_global or start not in declared) and _is_plain_use(source, start):
            source.replace(start, end, b"%s(%s)" % (_WRAPPER, source.data[start:end]))


def _ends_template(source: Source, colons: int) -> bool:
    return source.masked[colons - 1 : colons] == b">" and source.masked[colons - 2 : colons - 1] not in b"> "


def _is_plain_use(source: Source, start: int) -> bool:
    """Not wrapped already, and not in a directive other than #define."""
    if source.word_before(start) == b"(" and source.word_before(source.token_before(start)[0]) == _WRAPPER:
        return False
    directive = directive_start(source.masked, start)
    return directive < 0 or bool(re.compile(rb"\s*#\s*define\b").match(source.masked, directive))


def _is_declaration(source: Source, start: int, end: int) -> bool:
    text = source.masked
    before_start, before_end = source.token_before(start)
    before, after = text[before_start:before_end], source.word_after(end)
    directive = directive_start(text, start)
    if directive >= 0 and re.fullmatch(rb"\s*#\s*define\s+\w+\s+", text[directive:start]):
        return False
    if directive >= 0 and re.fullmatch(rb"\s*#\s*define\s+\w+\([^()]*", text[directive:start]):
        return True
    if is_word(before):
        return before not in BEFORE_EXPRESSION and directive_start(text, before_start) == directive
    if before in (b"&", b"*"):
        return bool(re.fullmatch(_TYPES, source.word_before(before_start)))
    if after == b"=" and not text.startswith(b"=", source.token_after(end)[1]):
        return True  # HIP's is constant, so what is assigned to is the user's.
    if before not in (b",", b"{") or after not in (b",", b";", b"}"):
        return False
    statement = statement_before(text, start, 400)
    in_list = (
        re.fullmatch(rb"\s*(?:\w+\s+)+\w+(?:[^()]|\([^()]*\))*,\s*", statement) and b"<" not in statement
    )
    if in_list and statement.split()[0] not in BEFORE_EXPRESSION:
        return True
    return any(re.search(rb"\benum\b", scope) for scope in source.scopes(start)[-1:])


def _scope(source: Source, start: int) -> tuple[int, int]:
    text = source.masked
    if directive_start(text, start) >= 0 and source.word_before(start) != b"define":
        line_end = re.compile(rb"(?<![\\\r])\r?\n|\Z").search(text, start)
        return start, line_end.start() if line_end else start
    if source.branches.certainty(start) == NEVER or start in source.frozen:
        return start, start  # The wrapper passes the user's on, if the compiler does see it.
    if re.search(rb"\btemplate\s*<[^<>;{}()]*$", text[max(0, start - 400) : start]):
        body = re.compile(rb"[^;{]{0,4000}\{").match(text, start)
        return start, source.closing(body.end() - 1) if body else start
    braces, end = source.brackets.braces_around(start), end_of_scope(source, start)
    header = source.brackets.header(braces[-1]) if braces else b""
    if re.search(rb"\benum\b(?!\s+(?:class|struct))", header):
        return start, end_of_scope(source, source.closing(braces[-1]) + 1)
    is_member = re.search(rb"\b(?:struct|class|union)\b[^()]*$", header) and end == source.closing(braces[-1])
    return braces[-1] if is_member else start, end
