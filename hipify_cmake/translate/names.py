"""Decides what becomes of each candidate name: the rules files first, then the table."""

import re

from ..mappings import unsupported
from ..mappings.table import Row, Table
from . import hip_branches, macros
from .checks.ported_warps import sets_width
from .codes import all_codes, features
from .codes import names as codes
from .codes.code import WARNING
from .codes.compat import PORTED_WARP
from .hipcub_ports import NAMESPACE_OF_32_LANES, wavefront_width_in
from .name_patterns import COMMON_BEGINNINGS, WORD
from .own_types import own_types
from .registry import scanned_names
from .rules import Rules
from .source import Source
from .syntax import Token
from .syntax.calls import qualifier_of

# What is known of a name before its neighbours are looked at.
_NOT_OURS, _PLAIN, _IN_CONTEXT = range(3)
_DEEPEST_QUALIFIER = 4


class Names:
    def __init__(self, table: Table, rules: Rules) -> None:
        self._table, self._rules = table, rules
        self._special = {*rules.names, *macros.EMULATED, macros.OLD_PLATFORM}
        self._qualifiers: dict[bytes, bool] = {}
        self._known: dict[bytes, tuple[int, bytes, str]] = {}
        self._targets: dict[bytes, bytes | None] = {}

    def candidates(self) -> list[bytes]:
        """What the scanner must find, besides the names with a common beginning."""
        keys = self._table.names.keys(without=COMMON_BEGINNINGS)
        return [*keys, *self._special, *unsupported.NAME_PREFIXES, *scanned_names()]

    def translate(self, source: Source) -> None:
        data, spans, known, renames = source.data, source.tokens.names, self._known, source.renames
        if source.frozen:
            in_branches = [span for span in spans if span[0] in source.frozen and span[0] not in source.off]
            hip_branches.handle_names(source, in_branches)
            spans = [span for span in spans if span[0] not in source.frozen]
        source.result.defines.update(own_types(source))
        position = 0
        for start, end in spans:
            name = data[start:end]
            kind, target, library = known.get(name) or self._classify(name)
            if kind == _NOT_OURS or start < position:
                continue
            if name in source.own and name not in self._rules.names:
                self._note_definition(source, start, name)
            elif kind == _PLAIN:
                renames.append((start, end, target))
                if library != "hip":
                    source.need(library, start)
            else:
                position = self._in_context(source, start, end, name)
        if _has_split_word(data):
            self._join_split_names(source)

    def _note_definition(self, source: Source, start: int, name: bytes) -> None:
        """What a file defines must not depend on `own`, which follows from it."""
        row = self._table.row(name)
        is_refused = self._target(row) is None if row else unsupported.library_of_name(name)
        if is_refused and source.is_declared_at(start):
            source.result.defines.add(name.decode(errors="replace"))

    def _classify(self, name: bytes) -> tuple[int, bytes, str]:
        is_listed = self._table.names.has_beginning(name)
        row = self._table.row(name) if is_listed else None
        if name in self._special or (is_listed and self._is_qualifier(name)):
            known = (_IN_CONTEXT, b"", "")
        elif row is None:
            known = (_IN_CONTEXT if unsupported.library_of_name(name) else _NOT_OURS, b"", "")
        elif not row.code and (target := self._target(row)):
            known = (_PLAIN, target, row.library)
        else:
            known = (_IN_CONTEXT, b"", "")
        self._known[name] = known
        return known

    def _is_qualifier(self, name: bytes) -> bool:
        if name not in self._qualifiers:
            self._qualifiers[name] = self._table.names.has_beginning(name + b"::")
        return self._qualifiers[name]

    def _target(self, row: Row) -> bytes | None:
        if row.name not in self._targets:
            self._targets[row.name] = self._table.choose(row)
        return self._targets[row.name]

    def _in_context(self, source: Source, start: int, end: int, name: bytes) -> int:
        """Handle one name, and return the offset up to which it has been dealt with."""
        if name in self._rules.names:
            replacement, rule = self._rules.names[name]
            source.result.used_rules.add(rule)
            source.replace(start, end, replacement)
            _check_width(source, start, name, replacement)
        elif name in macros.EMULATED or name == macros.OLD_PLATFORM:
            _emulate(source, start, end, name)
        elif self._is_qualifier(name) and (after := self._qualified(source, start, name)):
            return after
        elif row := self._table.row(name):
            self._apply(source, row, start, end)
        elif library := unsupported.library_of_name(name):
            self._note_definition(source, start, name)
            shown = name.decode(errors="replace")
            if shown not in source.result.defines and source.is_first(library, start):
                message = f"{shown} belongs to {library.title}: {library.advice}"
                source.report(codes.UNSUPPORTED_LIBRARY, start, message)
        return start

    def _qualified(self, source: Source, start: int, name: bytes) -> int:
        """Apply the longest row that matches `name::a::b`, or the row for the namespace itself."""
        first = last = source.syntax.token_at(start)
        best, key = None, name
        for _ in range(_DEEPEST_QUALIFIER):
            if last.next.text != "::":
                break
            last = last.next.next
            part = last.text.encode("latin-1")
            if part in self._rules.names:
                break
            row = self._table.row(key := key + b"::" + part)
            if row and not _is_ported(row, source):
                best = row, last.end
        if best is None and (row := self._table.row(name + b"::")) and _is_namespace(first):
            best = row, first.end
        if best is None:
            return 0
        self._apply(source, best[0], start, best[1])
        return best[1]

    def _apply(self, source: Source, row: Row, start: int, end: int) -> None:
        target = self._target(row)
        name = row.name.decode().removesuffix("::")
        if target is not None:
            line_ends = b"".join(re.findall(rb"\\?\r?\n", source.data[start:end])) if 58 in row.name else b""
            source.renames.append((start, end, target.removesuffix(b"::") + line_ends))
            if row.library != "hip":
                source.need(row.library, start)
            if not row.code:
                return
            code, message = all_codes()[row.code], f"{name}: {row.note}"
        elif source.is_declared_at(start):
            source.result.defines.add(name)
            return
        elif row.targets:
            equivalent = row.targets[0].rpartition(b"@")[2].decode()
            code, message = (
                codes.NOT_IN_THIS_ROCM,
                f"{name} needs {equivalent}, which the installed ROCm lacks",
            )
        else:
            code = all_codes()[row.code] if row.code else codes.NO_TWIN
            message = f"{name} has no equivalent in ROCm" + (f": {row.note}" if row.note else "")
        if target is None and name in source.result.defines:
            return
        if code in (features.WMMA, features.LIBCUDACXX) and not source.is_first(code, start):
            return
        # An #if can test a macro that does not exist: it only takes another branch.
        severity = WARNING if source.branches.condition_at(start) else code.severity
        source.table_reports.append((start, code, message, None, severity))

    def _join_split_names(self, source: Source) -> None:
        """Translate a name that a backslash splits over lines. The line ends move behind it."""
        for match in re.finditer(rb"\b\w+(?:\\\r?\n\w+)+", source.masked):
            splices = re.findall(rb"\\\r?\n", match[0])
            name = re.sub(rb"\\\r?\n", b"", match[0])
            rule = self._rules.names.get(name)
            target = rule[0] if rule else macros.EMULATED.get(name) or self._table.target(name)
            source.replace(*match.span(), target + b"".join(splices) if target else match[0])


def _check_width(source: Source, start: int, name: bytes, replacement: bytes) -> None:
    old, new = name.decode(errors="replace"), replacement.decode(errors="replace").strip("() ")
    if source.settings.warp_size == "32" and sets_width(old, new) and source.is_first(name, start):
        message = f"a rule makes {old} the wavefront's width, but translated code has warps of 32 lanes"
        source.report(PORTED_WARP, start, message)


def _has_split_word(data: bytes) -> bool:
    at = 0
    while (at := data.find(b"\\", at + 1)) > 0:
        if data[at + 1 : at + 2] in b"\r\n" and data[at - 1] in WORD:
            following = data[at + 1 : at + 4].removeprefix(b"\r")
            if len(following) > 1 and following[0] == 10 and following[1] in WORD:
                return True
    return False


def _is_ported(row: Row, source: Source) -> bool:
    has_32_lanes = any(target.startswith(NAMESPACE_OF_32_LANES) for target in row.targets)
    return has_32_lanes and bool(wavefront_width_in(source.syntax))


def _is_namespace(name: Token) -> bool:
    if qualifier_of(name).text == "cuda":  # PyTorch's own at::cuda::cub
        return False
    before = name.previous.back_over(("::",))
    is_aliased = before.text == "=" and before.previous.previous.text == "namespace"
    return name.next.text == "::" or before.text == "namespace" or is_aliased


def _is_defined_by_hand(source: Source, offset: int) -> bool:
    return source.syntax.token_at(offset).previous.text in ("define", "undef")


def _emulate(source: Source, start: int, end: int, name: bytes) -> None:
    condition = source.branches.condition_at(start)
    if name == macros.OLD_PLATFORM:
        if condition:
            source.renames.append((start, end, macros.PLATFORM))
    elif condition and not condition.emulated:
        return
    # Defining __CUDACC__ by hand is a trick for editors; defining __HIPCC__ would break ROCm's headers.
    elif name in macros.NUMBERS or condition or not _is_defined_by_hand(source, start):
        source.renames.append((start, end, macros.EMULATED[name]))
