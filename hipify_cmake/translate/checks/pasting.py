"""Finds CUDA names that a macro puts together from pieces."""

from __future__ import annotations

import re

from ..codes.code import ERROR, WARNING
from ..codes.names import TOKEN_PASTING
from ..scanner import end_of_directive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...mappings.table import Table
    from ..source import Source

_DEFINITION = rb"#[ \t]*define[ \t]+(\w+)(?:\(([^()]{0,2000})\))?"
_CHAIN = rb"\b\w+(?:[\s\\]*##[\s\\]*\w+)+"
_NVIDIA = (b"cu", b"CU", b"nccl", b"NCCL", b"nvrtc", b"NVRTC", b"nvtx", b"make_cu", b"__")
_CUDA_ARGUMENT = rb"\s*\([^()]{0,400}?\b(?:cu|CU|nccl|nvrtc)"
_MOST_CALLS = 50

_names: dict[Table, bytes] = {}


def check(source: Source) -> None:
    position = 0
    for definition in re.finditer(_DEFINITION, source.data):
        if definition.start() < position:
            continue
        position = end_of_directive(source.data, definition.end())
        parameters = [name.strip(b" \t\r\n\\") for name in (definition[2] or b"").split(b",")]
        for chain in re.compile(_CHAIN).finditer(source.data, definition.end(), position):
            pieces = re.findall(rb"\w+", chain[0])
            begins_like_cuda = pieces[0].startswith(_NVIDIA) and pieces[0] not in parameters
            if begins_like_cuda and source.masked[chain.start()] != 32:
                _check_chain(source, chain.start(), pieces, definition[1], parameters)
            elif pieces[0] in parameters and re.search(definition[1] + _CUDA_ARGUMENT, source.data):
                _check_chain(source, chain.start(), pieces, definition[1], parameters, needs_call=True)


def _check_chain(
    source: Source,
    offset: int,
    pieces: list[bytes],
    macro: bytes,
    parameters: list[bytes],
    needs_call: bool = False,
) -> None:
    table = source.table
    # A call in this file shows what is built. Without one, all that is known is that a CUDA name would fit.
    built = [
        b"".join(arguments.get(piece, piece) for piece in pieces)
        for arguments in _calls(source, macro, parameters)
    ]
    certain = [name for name in built if table.row(name) and table.target(name) != name]
    if certain:
        source.report(
            TOKEN_PASTING, offset, f"## builds {certain[0].decode()}, which is not translated", severity=ERROR
        )
    elif not (built or needs_call) and len(pieces) <= 8:
        if table not in _names:
            _names[table] = b"\n" + b"\n".join(table.names.keys()) + b"\n"
        shape = b"".join(rb"\w*" if piece in parameters else piece for piece in pieces)
        is_telling = len(b"".join(piece for piece in pieces if piece not in parameters).strip(b"_")) > 1
        if is_telling and (example := re.search(b"\n(" + shape + b")\n", _names[table])):
            message = f"## may build CUDA names such as {example[1].decode()}, which are not translated"
            source.report(TOKEN_PASTING, offset, message, severity=WARNING)


def _calls(source: Source, macro: bytes, parameters: list[bytes]) -> list[dict[bytes, bytes]]:
    """The arguments of the macro's uses outside other macros."""
    calls = []
    for count, call in enumerate(re.finditer(macro + rb"\s*\(([^()]{0,400})", source.masked)):
        line = source.masked[max(0, call.start() - 200) : call.start()].rsplit(b"\n", 2)[-2:]
        in_macro = b"#" in line[-1] or (len(line) == 2 and line[0].rstrip().endswith(b"\\"))
        if not in_macro and not re.search(rb"\w$", line[-1]):
            calls.append(dict(zip(parameters, map(bytes.strip, call[1].split(b",")), strict=False)))
        if count > _MOST_CALLS:
            break
    return calls
