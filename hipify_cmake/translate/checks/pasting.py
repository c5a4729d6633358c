"""Finds CUDA names that a macro puts together from pieces."""

import re
from functools import cache

from ...mappings.table import Table
from ..codes.code import ERROR, WARNING
from ..codes.names import TOKEN_PASTING
from ..file import File
from ..registry import Finding, Outcomes, on_file
from ..syntax import Macro, Token, call_of

_NVIDIA = ("cu", "CU", "nccl", "NCCL", "nvrtc", "NVRTC", "nvtx", "make_cu", "__")
_MOST_CALLS, _MOST_PIECES = 50, 8


@on_file(lambda file: file.has_pasting)
def pasted_names(file: File) -> Outcomes:
    calls: dict[str, list[list[str]]] = {}
    for paste in file.syntax.find("##"):
        first, macro = paste.previous, file.syntax.macro_around(paste)
        if not macro or first.previous.text == "##":
            continue
        if first.text.startswith(_NVIDIA) or first.text in (macro.parameters or ()):
            if macro.name.text not in calls:
                calls[macro.name.text] = _calls(file, macro)
            yield from _check_chain(file, first, macro.parameters or [], calls[macro.name.text])


def _check_chain(file: File, first: Token, parameters: list[str], calls: list[list[str]]) -> Outcomes:
    pieces, token = [first.text], first
    while token.next.text == "##" and (token := token.next.next):
        pieces.append(token.text)
    # A call in this file shows what is built. Without one, all that is known is that a CUDA name would fit.
    values = [dict(zip(parameters, arguments, strict=False)) for arguments in calls]
    built = ["".join(value.get(piece, piece) for piece in pieces) for value in values]
    if certain := next((name for name in built if file.row(name) and file.equivalent(name) != name), None):
        yield Finding(TOKEN_PASTING, first, f"## builds {certain}, which is not translated", severity=ERROR)
    elif not built and first.text not in parameters and len(pieces) <= _MOST_PIECES:
        shape = "".join(r"\w*" if piece in parameters else re.escape(piece) for piece in pieces)
        is_telling = len("".join(piece for piece in pieces if piece not in parameters).strip("_")) > 1
        if is_telling and (example := re.search(f"\n({shape})\n", _all_names(file.table))):
            message = f"## may build CUDA names such as {example[1]}, which are not translated"
            yield Finding(TOKEN_PASTING, first, message, severity=WARNING)


def _calls(file: File, macro: Macro) -> list[list[str]]:
    """The arguments of the macro's first uses outside other macros."""
    calls = map(call_of, file.syntax.code.find(macro.name.text)[:_MOST_CALLS])
    return [[argument.first.text for argument in call.arguments] for call in calls if call]


@cache
def _all_names(table: Table) -> str:
    return "\n" + b"\n".join(table.names.keys()).decode() + "\n"
