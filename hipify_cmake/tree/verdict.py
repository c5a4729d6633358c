"""Puts the files' findings and libraries together, as far as AMD compiles those files."""

from collections.abc import Collection
from dataclasses import dataclass

from ..translate.codes import all_codes
from ..translate.codes.code import ERROR, WARNING, Code
from ..translate.result import MAYBE, NEVER, SURELY
from .generate import Tree


@dataclass(eq=False)
class Finding:
    """`path` is the original file's, and absolute where it is a file."""

    path: str
    code: str
    severity: str
    line: int
    column: int
    message: str
    own_help: str | None = None
    is_lowered: bool = False

    @property
    def kind(self) -> Code:
        return all_codes()[self.code]

    @property
    def help(self) -> str:
        return self.own_help or self.kind.help


class Verdict:
    """`only` names the twins whose findings are wanted, which saves looking at the others."""

    def __init__(self, tree: Tree, only: Collection[str] | None = None) -> None:
        self._inputs = tree.inputs
        self._used_rules = set(self._inputs.layout.used_rules)
        self.findings: list[Finding] = []
        self.files: list[str] = []
        # For each library: how sure its use is, and the file and line of the surest one.
        self.libraries: dict[str, tuple[int, str, int]] = {}
        records = tree.records
        self._used_rules.update(rule for record in records.values() for rule in record.used_rules)
        # Any finding may be what an [[ignore]] is for.
        if only is not None and not self._inputs.rules.ignores:
            records = {twin: records[twin] for twin in only if records[twin].findings}
        certainties = tree.graph.certainties(tree.selection.selected) if records else {}
        for twin, record in sorted(records.items()):
            certainty = certainties.get(twin)
            if certainty is not None:
                self.files.append(record.source)
            for library, own_certainty, line in record.libraries:
                sure = min(certainty or NEVER, own_certainty)
                if sure > self.libraries.get(library, (NEVER,))[0]:
                    self.libraries[library] = (sure, record.source, line)
            for fields in record.findings:
                self._add_of_file(Finding(record.source, *fields), certainty)
        in_files = len(self.findings)
        for path, line, message in tree.selection.unused_patterns:
            self.add(Finding(path, "unused-pattern", WARNING, line, 1, message))
        self._add_unused_rules()
        self.on_options = self.findings[in_files:]

    def add(self, finding: Finding) -> None:
        if not self.is_silenced(finding):
            self.findings.append(finding)

    def is_silenced(self, finding: Finding) -> bool:
        rules = self._inputs.rules
        relative = self._inputs.layout.relative
        rule = rules.ignoring(finding.code, relative(finding.path)) if rules.ignores else None
        if rule is not None:
            self._used_rules.add(rule)
        return rule is not None

    def _add_of_file(self, finding: Finding, certainty: int | None) -> None:
        if self.is_silenced(finding):
            return
        # A header that is only offered to consumers may never be compiled, so only wrong answers count.
        if certainty is None and finding.kind.wrong_answer:
            certainty = MAYBE
        if certainty:
            if certainty < SURELY and finding.severity == ERROR:
                finding.severity = WARNING
            self.findings.append(finding)

    def _add_unused_rules(self) -> None:
        rules = self._inputs.rules
        # A rule that a later file replaces is not rotten.
        live = {number for _, number in (*rules.names.values(), *rules.includes.values())}
        live |= {rule[2] for rule in (*rules.paths, *rules.ignores)}
        live |= {rule.number for rule in rules.replacements} | {rule.number for rule in rules.renames}
        for path, line, rule in (rules.places[number] for number in sorted(live - self._used_rules)):
            self.add(Finding(path, "unused-rule", WARNING, line, 1, f"the rule {rule} matches nothing"))
