"""Follows a unit's directives in each compiler pass, to learn which findings the compiler will meet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..translate import macros
from ..translate.codes.compiler import ERROR_DIRECTIVE
from ..translate.result import MAYBE, NEVER, SURELY
from ..tree.verdict import Finding
from .macro_table import MacroTable
from .outline import Definition, Inclusion, Stacking, Test, Undefinition
from .outset import Outset
from .sources import Sources

_CERTAINTY = {True: SURELY, None: MAYBE, False: NEVER}
# The host pass reads device functions too, but makes no code of them.
_ONLY_IN_DEVICE_PASS = ("inline-ptx", "dynamic-parallelism")
# A header without a guard may be included many times over, and soon tells nothing new.
_MOST_VISITS = 16


@dataclass
class Reach:
    """What one unit may compile."""

    # With the certainty of each.
    findings: dict[Finding, int] = field(default_factory=dict)
    files: set[str] = field(default_factory=set)
    # Includer and header, where the include is sure.
    edges: set[tuple[str, str]] = field(default_factory=set)
    # Sure includes that lead out of the tree, each with its file.
    foreign: list[tuple[str, Inclusion]] = field(default_factory=list)
    # The headers that were not found, and so may define any macro.
    unfound: set[str] = field(default_factory=set)
    # The macros that nothing defines, and that decide whether a finding is met.
    undefined: set[bytes] = field(default_factory=set)


def follow(starts: Sequence[str], outset: Outset, sources: Sources, is_unit: bool) -> Reach:
    """`starts` are the forced includes, then the unit; or a header that no unit includes."""
    reach = Reach()
    for number, world in outset.worlds.items():
        table = MacroTable(world, outset.may_be_foreign)
        walk = _Pass(reach, table, sources, outset, number == macros.AMD_DEVICE)
        for option in outset.options:
            walk.change_macro(option, SURELY)
        for start in starts:
            if start in sources:
                walk.read(start)
            else:
                table.include_foreign(outset.outside.macros_of(start))
        walk.meet_findings_in_macros(is_unit)
    # An #error is there to be avoided, so only one that a unit surely reaches tells anything.
    for finding, certainty in list(reach.findings.items()):
        if finding.code == ERROR_DIRECTIVE.name and not (is_unit and certainty == SURELY):
            del reach.findings[finding]
    return reach


class _Pass:
    def __init__(
        self, reach: Reach, table: MacroTable, sources: Sources, outset: Outset, is_device: bool
    ) -> None:
        self._reach, self._table, self._sources, self._outside = reach, table, sources, outset.outside
        self._may_appear, self._is_device = outset.may_appear, is_device
        self._visits: Counter[tuple[str, int]] = Counter()
        self._with_unknown_include: set[str] = set()
        self._definitions: list[tuple[Definition, int]] = []

    def read(self, start: str) -> None:
        stack = [self._file(start, SURELY)]
        while stack:
            if included := next(stack[-1], None):
                stack.append(self._file(*included))
            else:
                stack.pop()

    def change_macro(self, step: Definition | Undefinition | Stacking, state: int) -> None:
        if isinstance(step, Definition):
            self._table.define(step, state == SURELY)
            self._definitions.append((step, state))
        elif isinstance(step, Undefinition):
            self._table.undefine(step.name, state == SURELY)
        elif step.is_push:
            self._table.push(step.name)
        else:
            self._table.pop(step.name, state == SURELY)

    def meet_findings_in_macros(self, is_unit: bool) -> None:
        """A macro that the unit never names does no harm. Whoever includes a header may name any."""
        with_findings = [each for each in self._definitions if each[0].findings]
        used = self._used_words() if with_findings and is_unit else None
        for definition, certainty in with_findings:
            self._meet(definition.findings, certainty if used is None or definition.name in used else MAYBE)

    def _used_words(self) -> set[bytes]:
        used = set().union(*(self._sources.outline(path).words for path, _ in self._visits))
        by_name: dict[bytes, list[Definition]] = {}
        for definition, _ in self._definitions:
            by_name.setdefault(definition.name, []).append(definition)
        pending = list(used & by_name.keys())
        while pending:
            for definition in by_name.pop(pending.pop(), ()):
                used.update(definition.body)
                pending += by_name.keys() & definition.body
        return used

    def _meet(self, findings: Sequence[Finding], certainty: int) -> None:
        for finding in findings:
            if self._is_device or finding.code not in _ONLY_IN_DEVICE_PASS:
                self._reach.findings[finding] = max(certainty, self._reach.findings.get(finding, NEVER))

    def _file(self, path: str, state: int) -> Iterator[tuple[str, int]]:
        """Yields each header of the tree to read, and how sure its include is."""
        outline, visits = self._sources.outline(path), self._visits
        if visits[path, state] + visits[path, SURELY] >= (1 if outline.is_read_once else _MOST_VISITS):
            return
        visits[path, state] += 1
        self._reach.files.add(path)
        # For each open chain: the state around it, and how sure it is that no branch was taken yet.
        chains: list[tuple[int, int]] = []
        steps, index, entered = outline.steps, 0, state
        while index < len(steps):
            step, index = steps[index], index + 1
            if isinstance(step, Test):
                around, untaken = chains.pop() if chains and step.keyword[:2] != b"if" else (state, SURELY)
                state = around
                if step.keyword != b"endif":
                    self._meet(step.findings, min(around, untaken))
                    value = self._value(path, step, index) if untaken else NEVER
                    chains.append((around, min(untaken, SURELY - value)))
                    state = min(around, untaken, value)
                    index = index if state else step.following
            elif isinstance(step, Inclusion):
                yield from self._include(path, step, state)
            elif isinstance(step, Finding):
                self._meet([step], state)
            else:
                self.change_macro(step, state)
        for header, certainty in self._sources.indirect_includes(path, path in self._with_unknown_include):
            yield header, min(entered, certainty)

    def _value(self, path: str, test: Test, index: int) -> int:
        value = self._table.evaluate(test, lambda name: self._has_header(path, name))
        if test.is_guard:
            return NEVER if value is False else SURELY
        is_new = not self._table.assumed <= self._reach.undefined
        if value is not None and is_new and self._sources.leads_to_findings(path, index, test.closing):
            self._reach.undefined |= self._table.assumed
        return _CERTAINTY[value]

    def _has_header(self, path: str, name: str) -> bool | None:
        if self._sources.header(path, name):
            return True
        return True if not self._outside.is_of_toolkit(name) and self._outside.locate(name) else None

    def _include(self, path: str, inclusion: Inclusion, state: int) -> Iterator[tuple[str, int]]:
        if inclusion.name:
            header = self._sources.header(path, inclusion.name)
            foreign = self._sources.foreign_name(path, inclusion.name)
        elif named := self._table.header_named_by(inclusion.tokens):
            header, foreign = self._sources.search(path, *named), named[0]
        else:
            header = foreign = None
            self._with_unknown_include.add(path)
        if header:
            if state == SURELY:
                self._reach.edges.add((path, header))
            yield header, state
        elif foreign:
            its_macros = self._outside.macros_of(foreign)
            # Either this branch is not taken, or the unit ends here.
            if its_macros is None and state == MAYBE and not self._may_appear(foreign):
                return
            self._table.include_foreign(its_macros)
            if its_macros is None:
                self._reach.unfound.add(foreign)
            if state == SURELY and foreign == inclusion.name:
                self._reach.foreign.append((path, inclusion))
        elif foreign is None:
            self._table.include_foreign(None)
