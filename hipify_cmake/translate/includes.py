"""Decides what becomes of each include: the rules first, then the project's own headers, then the table."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection

from ..mappings import unsupported
from ..mappings.table import DROP, Row
from . import hip_branches
from .codes import all_codes, features, names, tree
from .result import ELSEWHERE, EXCLUDED, MAYBE, Resolver
from .rules import Rules
from .source import Source, Spans

_HAS_INCLUDE = rb'__has_include\s*\(\s*(<[^<>\n]*>|"[^"\n]*")'
# Our headers for these libraries always exist, so `__has_include` must ask for ROCm's.
_PROBED_HEADERS = {"hipblaslt": b"hipblaslt/hipblaslt.h", "smi": b"rocm_smi/rocm_smi.h"}
_HEADER = rb"[\w./+-]+\.(?:h\w*|cuh?|in[lc]|def|[it]pp)"
# What follows `#define`.
HEADER_MACRO = rb'[ \t]+(\w+)[ \t]+(<%s>|"%s")' % (_HEADER, _HEADER)


class Includes:
    def __init__(self, rules: Rules, library_of_header: Callable[[str], str | None]) -> None:
        self._rules, self._library_of_header = rules, library_of_header

    def translate(self, source: Source, resolve: Resolver, own: Collection[bytes] = ()) -> None:
        """A macro among the `own` names holds a file's name that no #include uses."""
        for start, end in source.tokens.includes:
            self._translate(source, start, end, resolve, is_directive=True)
        if indirect := _indirect_includes(source, own):
            headers = Spans(indirect)
            source.tokens.names = [span for span in source.tokens.names if span[0] not in headers]
        for start, end in indirect:
            self._translate(source, start, end, resolve, is_directive=False)

    def _translate(self, source: Source, start: int, end: int, resolve: Resolver, is_directive: bool) -> None:
        written = header = source.data[start + 1 : end - 1]
        quoted, frozen = source.data[start] == 34, start in source.frozen
        rule = None if frozen else self._rules.includes.get(header)
        if rule:
            header = rule[0]
            source.result.used_rules.add(rule[1])
            if not header:
                return _drop(source, start, end, is_directive)

        name = os.fsdecode(header)
        resolution = where, new_name, _ = resolve(name, quoted)
        certainty = source.branches.certainty(start)
        source.result.includes.append(
            (name, quoted, certainty if is_directive else min(certainty, MAYBE), resolution)
        )
        if where == EXCLUDED and is_directive:
            source.reports.append(
                (start, tree.EXCLUDED_HEADER, f"{name} is excluded and has no override", None, "error")
            )
        elif where != ELSEWHERE and new_name:
            if start not in source.off:  # A moved header must be found even from a HIP branch.
                source.edits.append((start, end, os.fsencode(new_name)))
            return None
        elif where == ELSEWHERE:
            row = None if rule else source.table.includes.get(header)
            if row and not frozen:
                return _apply(source, row, start, end, is_directive)
            if row and is_directive and not source.is_verbatim and start not in source.off:
                target = source.table.choose_header(row)
                if target and target != header:
                    return hip_branches.rename_or_report(source, start + 1, end - 1, row, target)
            if library := self._library_of_header(name):
                source.need(library, start)
            elif is_directive and not rule:
                _report_unknown(source, header, start)
        if header != written:
            source.replace(start + 1, end - 1, header)
        return None


def _indirect_includes(source: Source, own: Collection[bytes]) -> list[tuple[int, int]]:
    """Header names in `__has_include`, and in macros that an `#include MACRO` may use."""
    data, spans = source.data, []
    if source.tokens.directives and b"__has_include" in data:
        spans += [m.span(1) for m in re.finditer(_HAS_INCLUDE, data) if source.masked[m.start()] != 32]
    for keyword, _, after in source.tokens.directives:
        is_likely = keyword == b"define" and b"." in data[after : after + 300].partition(b"\n")[0]
        if is_likely and (match := re.compile(HEADER_MACRO).match(data, after)) and match[1] not in own:
            spans.append(match.span(2))
    return spans


def _drop(source: Source, start: int, end: int, is_directive: bool) -> None:
    if is_directive:
        directive = source.data.rindex(b"#", 0, start)
        source.replace(directive, end, b"".join(re.findall(rb"\r?\n", source.data[directive:end])))
    else:
        source.replace(start, end, b"<stddef.h>")  # Something must be named, and this always exists.


def _apply(source: Source, row: Row, start: int, end: int, is_directive: bool) -> None:
    header, target = row.name.decode(), source.table.choose_header(row)
    if target == DROP:
        _drop(source, start, end, is_directive)
    elif row.library in _PROBED_HEADERS and source.data[:start].rstrip().endswith(b"("):
        source.renames.append((start + 1, end - 1, _PROBED_HEADERS[row.library]))
    elif target:
        source.renames.append((start + 1, end - 1, target))
        if row.library != "hip":
            source.need(row.library, start)
        if row.library == "hipcub":
            source.result.claims.add("cub")
    if not is_directive:
        return
    if target:
        if row.code:
            source.report(all_codes()[row.code], start, f"{header}: {row.note}")
    elif row.targets:
        message = f"{header} needs {row.targets[0].decode()}, which the installed ROCm lacks"
        source.report(names.NOT_IN_THIS_ROCM, start, message)
    else:
        code = all_codes()[row.code] if row.code not in ("", "no-twin") else names.NO_TWIN_HEADER
        source.report(
            code, start, f"{header} has no equivalent in ROCm" + (f": {row.note}" if row.note else "")
        )


def _report_unknown(source: Source, header: bytes, start: int) -> None:
    name = header.decode(errors="replace")
    if header.startswith((b"cuda/", b"nv/")) and b"." not in header:
        _report_libcudacxx(source, name, start)
    elif (library := unsupported.library_of_header(header)) and source.is_first(library, start):
        source.report(
            names.UNSUPPORTED_LIBRARY, start, f"{name} belongs to {library.title}: {library.advice}"
        )


def _report_libcudacxx(source: Source, name: str, start: int) -> None:
    usable = source.settings.libcudacxx_headers
    if name in usable or (usable and name.count("/") > 2):  # The inner headers are not listed.
        return
    if name in unsupported.LIBCUDACXX_FOR_NVIDIA:
        message, help = f"{name} is a header of libcu++ that needs NVIDIA's GPUs or runtime", features.PORT_IT
    elif usable:
        message, help = f"{name} is not a header of the installed libcu++", features.UPGRADE_LIBCUDACXX
    else:
        message, help = f"{name} is a header of libcu++, which is not installed", None
    source.report(features.LIBCUDACXX, start, message, help)
