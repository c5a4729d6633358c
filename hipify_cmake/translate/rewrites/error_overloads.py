"""Keeps overloads and specialisations for CUresult apart from those for cudaError_t: one type in HIP."""

from __future__ import annotations

import re

from ..codes.compat import MERGED_OVERLOAD
from ..result import NEVER
from .syntax import BEFORE_EXPRESSION, is_word, split_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_DRIVER = rb"\b(?:CUresult|cudaError_enum)\b"
_RUNTIME = rb"\bcudaError(?:_t)?\b"
_FUNCTION = rb"(operator\s*(?:\(\)|[^\s\w(]{1,3})|\b\w+)\s*(<[^<>(){};]{1,200}>\s*)?\("
_CLASS = rb"template\s*<\s*>\s*(?:struct|class)\s+([\w:]+)\s*<([^<>(){};]{1,200})>"
_TYPE_WORDS = frozenset(b"int char long short unsigned float double const".split())


def separate(source: Source, start: int, end: int) -> bool:
    # A parameter or a template argument; `CUresult status = ...` is far more common.
    is_listed = source.word_before(start) in (b"(", b",", b"<", b"const", b"enum")
    if is_listed and source.is_first(separate, start) and re.search(_RUNTIME, source.data):
        _rewrite(source)
    return False


def _rewrite(source: Source) -> None:
    declarations = [found for found in _declarations(source) if source.branches.certainty(found[1]) != NEVER]
    text = source.masked
    for_runtime = {key for key, start, end in declarations if not re.search(_DRIVER, text[start:end])}
    for key, start, end in declarations:
        types = list(re.compile(rb"(?:\benum\s+)?" + _DRIVER).finditer(text, start, end))
        if types and key in for_runtime:
            for match in types:
                source.replace(*match.span(), b"hipifyDriverResult" + b"\n" * match[0].count(b"\n"))
            if source.is_first((MERGED_OVERLOAD, key), start):
                message = f"calls of {key[0].decode()} with a CUresult reach the one for cudaError_t"
                source.report(MERGED_OVERLOAD, types[0].start(), message)


def _declarations(source: Source) -> list[tuple[tuple[bytes, ...], int, int]]:
    """Those that name either type: what each looks like in HIP, and the span of its parameters."""
    text, found = source.masked, []
    either = re.compile(_DRIVER + b"|" + _RUNTIME)
    for match in re.finditer(_CLASS, text):
        if either.search(match[2]):
            found.append(((match[1], b"<", *_types(match[2], either)), *match.span(2)))
    for match in re.finditer(_FUNCTION, text):
        closing = source.closing(match.end() - 1)
        if not 0 < closing - match.end() < 2000 or not either.search(text, match.end(), closing):
            continue
        before, parameters = source.word_before(match.start()), _types(text[match.end() : closing], either)
        is_call = (
            match[1] in BEFORE_EXPRESSION
            or before in BEFORE_EXPRESSION
            or before in (b".", b"->", b"=", b"(")
        )
        has_type = is_word(before) or before in (b"*", b"&", b">", b"::")
        declares = has_type or source.word_after(closing + 1) in (b"{", b":", b";")
        if (
            declares
            and not is_call
            and any(re.fullmatch(rb"(?:const)?hipError_t(?:const)?[&*]*", one) for one in parameters)
        ):
            owner = source.word_before(source.token_before(match.start())[0]) if before == b"::" else b""
            scope = b" ".join(b"".join(source.scopes(match.start())).split())
            found.append(((b"".join(match[1].split()), owner, scope, *parameters), match.end(1), closing))
    return found


def _types(parameters: bytes, either: re.Pattern[bytes]) -> list[bytes]:
    """The parameters' types, without names and defaults."""
    types = []
    for parameter in split_list(either.sub(b"hipError_t", parameters)):
        tokens = [
            token for token in re.findall(rb"\w+|::|\S", parameter.partition(b"=")[0]) if token != b"enum"
        ]
        is_named = (
            len(tokens) > 1 and is_word(tokens[-1]) and tokens[-1] not in _TYPE_WORDS and tokens[-2] != b"::"
        )
        if is_named and tokens[:-1] != [b"const"]:
            tokens.pop()
        if tokens[-1:] == [b"const"]:
            tokens.pop()
        if tokens[:1] == [b"const"] and tokens[-1] not in (b"&", b"*"):
            tokens.pop(0)
        types.append(b"".join(tokens))
    return types
