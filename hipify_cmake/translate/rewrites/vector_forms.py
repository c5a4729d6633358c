"""Forms that treat float4 and the like as the plain structs that they are in CUDA."""

from __future__ import annotations

import re

from .syntax import split_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..source import Source

_VECTOR = rb"(?:u?(?:char|short|int|long|longlong)|float|double)[234]"
# Folds the last two characters of each vector type's name to "t2", which is quick to search for.
_FOLD = bytes.maketrans(b"rge34", b"ttt22")
# Matches at a type's digit: most files have none of the forms, and need no masking.
_ANY_FORM = (
    rb"[234]\b(?:(?:\s+\w+\s*(?:[\[=,][^;{}]{0,300})?)?\s*\{[^{};]{1,400}\}"
    rb"|\s+\w+\s*[=(]\s*(?:thread|block|grid)(?:Idx|Dim)\s*[;,)]|%s)"
    % b"|".join(rb"(?<=struct \w{%d})" % length for length in range(4, 11))
)
_DECLARATOR = rb"\s*(?:\w+\s*(\[[^][]*\]\s*)*=?\s*)?\{([^{};]{1,400})\}"
_OTHER_DECLARATOR = rb"\s*\w+\s*(?:[\[=](?:[^;,(){}]|\((?:[^()]|\([^()]*\)){0,300}\)){0,300})?(?=,)"
_INDEX = rb"uint3\s+\w+\s*[=({]\s*(threadIdx|blockIdx|blockDim|gridDim)\s*[;,)}]"
_ELABORATED = rb"(struct[ \t]+)%s\b(?!\s*[{:;])" % _VECTOR


def rewrite(source: Source) -> None:
    if not _has_a_form(source.data):
        return
    from .vector_operators import defines_own_vectors

    if defines_own_vectors(source):
        return
    text = source.masked
    for match in re.finditer(rb"\b" + _ELABORATED, text):
        source.replace(*match.span(1), b"")
    for match in re.finditer(rb"\b" + _INDEX, text):
        source.replace(*match.span(1), b"hipify_uint3(%s)" % match[1])
    for match in re.finditer(rb"(?<![\w:.])%s\b" % _VECTOR, text):
        if source.word_before(match.start()) != b"->":
            for braces in _initialisers(text, match.end()):
                _fill_with_zeros(source, match[0], braces)


def _has_a_form(data: bytes) -> bool:
    folded = data.translate(_FOLD)
    if (start := folded.find(b"t2")) < 0:
        return False
    is_form = re.compile(_ANY_FORM).match
    return any(is_form(data, end.end() - 1) for end in re.compile(rb"t2\b").finditer(folded, start))


def _initialisers(text: bytes, offset: int) -> Iterator[re.Match[bytes]]:
    """The braces of each variable of the declaration that goes on at an offset, or those of a temporary."""
    braced, other = re.compile(_DECLARATOR), re.compile(_OTHER_DECLARATOR)
    if (match := braced.match(text, offset)) and match[0].lstrip().startswith(b"{"):
        yield match
        return
    while match := braced.match(text, offset) or other.match(text, offset):
        if match.re is braced:
            yield match
        if not text.startswith(b",", match.end()):
            return
        offset = match.end() + 1


def _fill_with_zeros(source: Source, vector: bytes, braces: re.Match[bytes]) -> None:
    is_array, values = braces[1], split_list(braces[2])
    start, end = braces.span(2)
    if not is_array and _are_designated_in_order(values):
        for designator in re.compile(rb"\.[xyzw][ \t]*=(?!=)").finditer(source.masked, start, end):
            if source.word_before(designator.start()) in (b"{", b","):
                source.replace(*designator.span(), b"")
        if len(values) < int(vector[-1:]):
            end = start + len(braces[2].rstrip().removesuffix(b","))
            source.replace(end, end, b", 0" * (int(vector[-1:]) - len(values)))
    elif len(values) == 1 and re.fullmatch(rb"0\.?0*[fFuUlL]*", values[0]):
        source.replace(start, end, b"".join(re.findall(rb"\\?\r?\n", source.data[start:end])))
    # A macro or a pack may stand for several values; hipify_braces takes a full list too.
    elif (
        not is_array
        and 0 < len(values) < int(vector[-1:])
        and not re.search(rb"^\s*(?:\.[a-z]|hipify_braces)|#", braces[2])
    ):
        end = start + len(braces[2].rstrip().removesuffix(b","))
        source.replace(start, start, b"hipify_braces<%s>(" % vector)
        source.replace(end, end, b")")


def _are_designated_in_order(values: list[bytes]) -> bool:
    """Whether they read `.x = 1, .y = 2` and so on, which HIP's vectors take only without the names."""
    named = (
        re.match(rb"\.%c[ \t]*=" % element, value) for element, value in zip(b"xyzw", values, strict=False)
    )
    return 0 < len(values) <= 4 and all(named)
