"""Settles the tie between the user's operators on float3 and the like, and those that HIP's vectors bring."""

from __future__ import annotations

import re

from ..result import SURELY
from .by_element import works_by_element
from .syntax import body_after, directive_start, is_at_namespace_scope, statement_before

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_VECTOR = rb"(?:u?(?:char|short|int|long|longlong)|float|double)[1-4]|cu(?:fft)?(?:Float|Double)?Complex"
_PARAMETER = rb"\s*(?:const\s+)?([\w#]+)(?:\s+const\b)?\s*(?:&|(?=[\s,)]))\s*(\w*)\s*"
_OPERATOR = rb"operator\s*([-+*/]=?|[=!]=)\s*\(" + _PARAMETER + b"(?:," + _PARAMETER + rb")?\)"
_PREFERRED, _SAME = b"HIPIFY_PREFERRED", b"HIPIFY_SAME_AS_HIP"
# Those that HIP's vectors define as plain functions. ROCm 5's complex header adds the others.
_OF_VECTORS = (b"+=", b"-=", b"*=", b"/=", b"*", b"/")


def rewrite(source: Source) -> None:
    if not re.search(_OPERATOR, source.data) or not re.search(_VECTOR, source.data):
        return
    text = source.masked
    aliases = re.findall(rb"\btypedef\s+(?:%s)\s+(\w+)\s*;" % _VECTOR, text)
    aliases += re.findall(rb"\busing\s+(\w+)\s*=\s*(?:%s)\s*;" % _VECTOR, text)
    if defines_own_vectors(source):
        return
    is_vector = re.compile(b"|".join((_VECTOR, *aliases))).fullmatch
    is_complex = b"Complex" in text
    found, operators = [], list(re.finditer(rb"\b" + _OPERATOR, text))
    for match in operators:
        symbol, left, right = match[1], match[2], match[4]
        in_macro = directive_start(text, match.start()) >= 0
        if not (is_vector(left) or (in_macro and _takes_vectors(text, match))):
            continue
        ties_with_complex = is_complex and right in (left, None) and _is_inline(_head(text, match.start()))
        if ties_with_complex or (symbol in _OF_VECTORS and left == right):
            found.append((match, in_macro))
    declared = {match.group(1, 2) for match, _ in found if body_after(source, match.end() - 1) < 0}
    for match, in_macro in found:
        head = _head(text, match.start())
        if re.search(rb"\b(?:template|friend|%s|%s)\b|::\s*$" % (_PREFERRED, _SAME), head):
            continue
        if not in_macro and not is_at_namespace_scope(source, match.start()):
            continue
        is_local = _is_inline(head) or source.path.endswith((".cpp", ".cc", ".cxx"))
        is_simple = not in_macro and match.group(1, 2) not in declared and is_local
        if is_simple and match[1] in _OF_VECTORS and _works_by_element(source, match, operators):
            start = match.start() - len(head.lstrip())
            source.replace(start, start, _SAME + b" ")
        else:
            source.replace(match.start(), match.start(), _PREFERRED + b" ")
            _return_the_operand(source, match)


def defines_own_vectors(source: Source) -> bool:
    """Whether the user has types of these names. Such code may include no HIP header."""
    pattern = rb"\b(?:struct|class)\s+(?:\w+\(\w+\)\s+)?(?:%s)\s*[{:]|\}\s*(?:%s)\s*;" % (_VECTOR, _VECTOR)
    return any(
        source.branches.certainty(match.start()) == SURELY for match in re.finditer(pattern, source.masked)
    )


def _head(text: bytes, offset: int) -> bytes:
    """The specifiers and the return type before a function's name."""
    head = statement_before(text, offset)
    return re.split(rb"(?m)^[ \t]*#(?:.*\\\r?\n)*.*(?<![\\\r])\r?\n", head)[-1]


def _is_inline(head: bytes) -> bool:
    return bool(re.search(rb"(?i)inline|\bstatic\b|\bconstexpr\b", head))


def _takes_vectors(text: bytes, match: re.Match[bytes]) -> bool:
    """Whether the macro that holds this operator pastes a vector's name, or is given one."""
    macro = re.compile(rb"\s*#\s*define\s+(\w+)\(").match(text, directive_start(text, match.start()))
    is_pasted = re.fullmatch(rb"\w+##[1-4]", match[2])
    return bool(macro and (is_pasted or re.search(rb"\b%s\s*\([^()]*\b(?:%s)\b" % (macro[1], _VECTOR), text)))


def _works_by_element(source: Source, match: re.Match[bytes], others: list[re.Match[bytes]]) -> bool:
    symbol, vector, a, b = match[1], match[2], match[3], match[5]
    body = body_after(source, match.end() - 1)
    if body < 0 or not (
        a and b and vector == match[4] and re.fullmatch(_VECTOR, vector) and vector[-1:].isdigit()
    ):
        return False
    may_delegate = any(
        other.group(1, 2, 4) == (symbol[:1], vector, vector) and _works_by_element(source, other, [])
        for other in others
    )
    return works_by_element(
        source.masked[body + 1 : source.closing(body)], symbol, vector, a, b, may_delegate
    )


def _return_the_operand(source: Source, match: re.Match[bytes]) -> None:
    """HIP's `v *= 2` returns the result of `v *= {2, 2, 2}`, which now is the user's and must not be void."""
    start, end = source.token_before(match.start())
    body = body_after(source, match.end() - 1)
    if match[1] not in _OF_VECTORS[:4] or source.data[start:end] != b"void" or (body >= 0 and not match[3]):
        return
    source.replace(start, end, (source.table.target(match[2]) or match[2]) + b"&")
    if body >= 0 and (closing := source.closing(body)) >= 0:
        for early in re.compile(rb"\breturn(?=\s*;)").finditer(source.masked, body, closing):
            source.replace(*early.span(), b"return " + match[3])
        source.replace(closing, closing, b"return %s; " % match[3])
