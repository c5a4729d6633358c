"""Keeps overloads and specialisations for CUresult apart from those for cudaError_t: one type in HIP."""

from collections.abc import Iterator

from ..codes.compat import MERGED_OVERLOAD
from ..edits import replace
from ..file import File
from ..registry import Finding, Outcomes, on_file
from ..syntax import Span, Token
from ..syntax.variables import parameter_type
from ..syntax.words import CLASS_KEYS, POINTER_MARKS, QUALIFIERS, words

_DRIVER, _RUNTIME = words("CUresult cudaError_enum"), words("cudaError_t cudaError")
_STATUS = "hipError_t"

# A name, and all else that tells a declaration from others in HIP.
Signature = tuple[object, ...]


@on_file(lambda file: not _DRIVER.isdisjoint(file.names) and not _RUNTIME.isdisjoint(file.names))
def error_overloads(file: File) -> Outcomes:
    declarations = [found for found in _declarations(file) if file.is_compiled(found[1])]
    for_runtime = {signature for signature, span in declarations if not span.holds(*_DRIVER)}
    for signature, span in declarations:
        types = [token for token in span if token.text in _DRIVER] if signature in for_runtime else []
        for token in types:
            yield replace(token, "hipifyDriverResult")
            if token.previous.text == "enum":
                yield replace(token.previous, "")
        if types and file.is_first((MERGED_OVERLOAD, signature), types[0]):
            message = f"calls of {signature[0]} with a CUresult reach the one for cudaError_t"
            yield Finding(MERGED_OVERLOAD, types[0], message)


def _declarations(file: File) -> Iterator[tuple[Signature, Span]]:
    """Those that take either type, each with the span of its template arguments and parameters."""
    for function in file.syntax.functions:
        if function.parameters.inside.holds(*_DRIVER, *_RUNTIME):
            types = _types(function.parameters)
            if any(
                [word for word in each if word not in POINTER_MARKS | QUALIFIERS] == [_STATUS]
                for each in types
            ):
                span = function.name.through(function.parameters.partner)
                yield (function.full_name, function.owner, *types), span
    for keyword in file.syntax.find("template"):
        key = keyword.next.next.next
        if keyword.next.begins("<", ">") and key.text in CLASS_KEYS:
            name = key.next
            while name.next.text == "::":
                name = name.next.next
            if name.next.text == "<" and name.next.inside.holds(*_DRIVER, *_RUNTIME):
                yield (name.text, "<", *_types(name.next)), name.next.inside


def _types(opening: Token) -> list[tuple[str, ...]]:
    return [
        tuple(_STATUS if word in _DRIVER | _RUNTIME else word for word in parameter_type(parameter))
        for parameter in opening.inside.split()
    ]
