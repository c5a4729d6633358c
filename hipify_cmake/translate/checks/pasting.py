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
            is_possible = pieces[0].startswith(_NVIDIA) or pieces[0] in parameters
            if is_possible and source.masked[chain.start()] != 32:
                _check_chain(source, chain.start(), pieces, parameters, _calls(source, definition[1]))


def _check_chain(
    source: Source, offset: int, pieces: list[bytes], parameters: list[bytes], calls: list[list[bytes]]
) -> None:
    table, needs_call = source.table, pieces[0] in parameters
    # A call in this file shows what is built. Without one, all that is known is that a CUDA name would fit.
    values = [dict(zip(parameters, arguments, strict=False)) for arguments in calls]
    built = [b"".join(value.get(piece, piece) for piece in pieces) for value in values]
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


def _calls(source: Source, macro: bytes) -> list[list[bytes]]:
    """The arguments of the macro's first uses outside other macros."""
    text, calls = source.masked, []
    for start in source.remembered(_call_sites).get(macro, [])[:_MOST_CALLS]:
        line = text[max(0, start - 200) : start].rsplit(b"\n", 2)[-2:]
        if b"#" not in line[-1] and not (len(line) == 2 and line[0].rstrip().endswith(b"\\")):
            listed = re.split(rb"[()]", text[start : start + 400], maxsplit=1)[0]
            calls.append([argument.strip() for argument in listed.split(b",")])
    return calls


def _call_sites(source: Source) -> dict[bytes, list[int]]:
    """Where each name is called. One pass serves all macros, which keeps the time linear."""
    sites: dict[bytes, list[int]] = {}
    for call in re.finditer(rb"\b(\w+)\s*\(", source.masked):
        sites.setdefault(call[1], []).append(call.end())
    return sites
