"""Translates one file: the hooks' `before`, names and includes, `[[rename]]`, `[[replace]]`, `after`."""

import re
from collections.abc import Callable, Collection, Sequence

from ..errors import UserError
from ..mappings.table import Table
from . import macros
from .branches import Branches, Evaluator
from .checks import ported_warps
from .codes.compat import PORTED_WARP
from .codes.names import PERL_WARNING
from .dispatch import apply_rules, report
from .file import File
from .hooks import Hook
from .includes import Includes
from .markers import restore_off_regions
from .names import Names
from .our_names import OurNames
from .parts import Parts
from .result import Finding, Resolver, Result
from .rules import Rules
from .scanner import BLANK_BOM, BOM, Scanner
from .settings import Settings
from .source import Source, apply_edits

# text and path in; text and (line, warning) out
Engine = Callable[[bytes, str], tuple[bytes, list[tuple[int, str]]]]

# Tuning the scanner to the table takes as long as it saves on so much text.
_BYTES_BEFORE_TUNING = 40_000


class Translator:
    """`engine`, if given, renames what the table leaves. `unit_definitions` are those of any unit."""

    def __init__(
        self,
        settings: Settings,
        table: Table,
        rules: Rules,
        library_of_header: Callable[[str], str | None],
        hooks: Sequence[Hook] = (),
        engine: Engine | None = None,
        unit_definitions: Collection[str] = (),
    ) -> None:
        self._settings, self._table, self._rules = settings, table, rules
        self._hooks, self._engine = hooks, engine
        self._names = Names(table, rules)
        definitions = (*settings.definitions, *unit_definitions)
        self._parts = Parts(table, rules, definitions, settings.profile == "torch")
        self._includes = Includes(rules, library_of_header)
        self._scanner: Scanner | None = None
        self._bytes_before_tuning = _BYTES_BEFORE_TUNING
        self._evaluator = Evaluator(macros.worlds(settings))

    def tune(self) -> None:
        """Prepare for much text. This happens by itself, but should come before any fork."""
        if self._bytes_before_tuning >= 0:
            self._scanner, self._bytes_before_tuning = Scanner(self._names.candidates()), -1

    def _scanner_for(self, size: int) -> Scanner:
        if size > self._bytes_before_tuning:
            self.tune()
        else:
            self._bytes_before_tuning -= size
        self._scanner = self._scanner or Scanner()
        return self._scanner

    def translate(
        self,
        data: bytes,
        path: str,
        resolve: Resolver,
        own: Collection[bytes] = (),
        verbatim: bool = False,
        is_override: bool = False,
    ) -> Result:
        """`path` is for hooks and rules. A `verbatim` file is HIP already: only its includes are followed."""
        if verbatim:
            source = self._scan(data, path, resolve, own, verbatim=True)
            source.result.data = apply_edits(data, source.all_edits())
            source.finish().findings += self._ported_warps(data, path) if is_override else []
            return source.result

        original = data
        for hook in self._hooks:
            data = _keep_off_regions(data, hook.call("before", data, path), path, hook.path)
        source = self._scan(data, path, resolve, own)
        result = source.finish()
        renamed = (
            self._run_engine(source, data, path) if self._engine else apply_edits(data, source.all_edits())
        )
        if self._rules.renames:
            renamed = self._parts.rename(data, renamed, path, result.used_rules)
        result.data = renamed
        if self._hooks or self._rules.replacements:
            self._rewrite(result, OurNames(data, renamed), path)
        if result.data != renamed:
            self._follow_rewritten(result, renamed, path, resolve)
        if result.used_rules or data != original or result.data != renamed:
            result.findings += self._warps_ported_by_rules(original, result.data, path)
        return result

    def _rewrite(self, result: Result, ours: OurNames, path: str) -> None:
        for rule in self._rules.replacements_for(path):
            replaced = _keep_off_regions(result.data, rule.apply(result.data, ours), path, rule.place)
            if replaced != result.data:
                result.data = replaced
                result.used_rules.add(rule.number)
        for hook in self._hooks:
            result.data = _keep_off_regions(
                result.data, hook.call("after", result.data, path, ours), path, hook.path
            )

    def _ported_warps(self, data: bytes, path: str) -> list[Finding]:
        """Reads all of a text as hand-written HIP."""
        if self._settings.warp_size != "32" or not ported_warps.may_be_in(data):
            return []
        source = self._read(data, path, (), verbatim=True)
        for finding in ported_warps.in_hip_code(File(source, ())):
            report(source, finding)
        return source.finish().findings

    def _warps_ported_by_rules(self, original: bytes, rewritten: bytes, path: str) -> list[Finding]:
        if not (findings := self._ported_warps(rewritten, path)):
            return []
        # A rule may have moved a line of the original, or changed a name in it.
        known = self._ported_warps(original, path)
        lines, messages = {finding[2] for finding in known}, {finding[4] for finding in known}
        return [
            (PORTED_WARP.name, severity, line, column, f"after the rules and hooks, {message}", None, False)
            for _, severity, line, column, message, _, _ in findings
            if line not in lines and message not in messages
        ]

    def _read(self, data: bytes, path: str, own: Collection[bytes], verbatim: bool) -> Source:
        # Lines that end in CR alone, and a byte order mark, are read as plain text at the same offsets.
        if b"\n" not in data:
            data = data.replace(b"\r", b"\n")
        if data.startswith(BOM):
            data = BLANK_BOM + data[len(BOM) :]
        tokens = self._scanner_for(len(data)).scan(data)
        branches = Branches(data, tokens.directives, self._evaluator, path.lower().endswith(".cu"))
        return Source(data, tokens, path, self._settings, self._table, branches, verbatim, own)

    def _scan(
        self, data: bytes, path: str, resolve: Resolver, own: Collection[bytes], verbatim: bool = False
    ) -> Source:
        source = self._read(data, path, own, verbatim)
        self._includes.translate(source, resolve, own)
        if not verbatim:
            self._names.translate(source)
            apply_rules(source, self._rules.names)
        if b"\n" not in data:  # An edit may have copied line ends.
            source.edits = [(start, end, text.replace(b"\n", b"\r")) for start, end, text in source.edits]
        return source

    def _run_engine(self, source: Source, data: bytes, path: str) -> bytes:
        """Hide what is decided already behind plain words, so that the engine leaves it alone."""
        assert self._engine
        edits = source.all_edits()
        decided = {start for start, _, _ in edits} | {start + 1 for start, _, _ in edits}
        kept = [(*m.span(1), m[1]) for m in re.finditer(rb'#[ \t]*include[ \t]*["<]([^">\n]+)', data)]
        kept += [(start, end, data[start:end]) for start, end in source.branches.hip_only]
        texts: list[bytes] = []
        hidden, position = [], 0
        for start, end, text in sorted(edits + [edit for edit in kept if edit[0] not in decided]):
            if start >= position:
                hidden.append((start, end, b"\x01%d%s\x02" % (len(texts), b"\n" * text.count(b"\n"))))
                texts.append(text)
                position = end
        output, warnings = self._engine(apply_edits(data, hidden), path)
        source.result.findings += [
            (PERL_WARNING.name, PERL_WARNING.severity, line, 1, f"hipify-perl: {text}", None, False)
            for line, text in warnings
        ]
        output = re.sub(rb"\x01(\d+)\n*\x02", lambda match: texts[int(match[1])], output)
        return _keep_off_regions(data, output, path, "hipify-perl")

    def _follow_rewritten(self, result: Result, before: bytes, path: str, resolve: Resolver) -> None:
        """Follow the includes that rules and hooks wrote, and drop the findings that they have mended."""
        added = self._scan(result.data, path, resolve, (), verbatim=True).finish()
        known = {include[:2] for include in result.includes}
        # Where we have led an include to a moved header, another file may lie among the originals.
        known |= {(new[1:-1], new[0] == '"') for _, _, _, (_, new, _) in result.includes if new}
        result.includes += [include for include in added.includes if include[:2] not in known]
        result.libraries = added.libraries | result.libraries
        if result.findings:
            old_lines, new_lines = before.splitlines(), set(result.data.splitlines())
            remaining = {
                finding[::4] for finding in self._scan(result.data, path, resolve, ()).finish().findings
            }
            result.findings = [
                finding
                for finding in result.findings
                if finding[::4] in remaining
                or not new_lines.isdisjoint(old_lines[finding[2] - 1 : finding[2]])
            ]


def _keep_off_regions(before: bytes, after: bytes, path: str, culprit: str) -> bytes:
    restored = after if after == before else restore_off_regions(before, after)
    if restored is None:
        raise UserError(
            f"{path}: {culprit} changed lines after a '// hipify: off' and removed a marker. "
            "Make it leave the markers in place."
        )
    return restored
