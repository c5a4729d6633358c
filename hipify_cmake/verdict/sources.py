"""The files that a target's units may include, with the translator's findings in each."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from ..translate import macros
from ..translate.branches import Evaluator
from ..translate.result import IN_LINKED_TREE, IN_TREE, MAYBE
from ..tree.files import read_source
from ..tree.generate import Tree
from ..tree.manifest import Record
from ..tree.verdict import Finding, Verdict
from .outline import Definition, Inclusion, Outline, Test, refusals
from .outside import directives_of


class Sources:
    """`linked` are the other targets' files, and `replaced` the bytes to read in place of some files."""

    def __init__(
        self, tree: Tree, verdict: Verdict, linked: Mapping[str, Sources], replaced: Mapping[str, bytes]
    ) -> None:
        self._tree, self._verdict, self._linked, self._replaced = tree, verdict, linked, replaced
        self.records = {
            record.source: record
            for name, record in tree.records.items()
            if name not in tree.selection.forwarded
        }
        self._evaluator = Evaluator(macros.worlds(tree.inputs.settings))
        self._outlines: dict[str, Outline] = {}
        self._refusals: dict[str, list[Finding]] = {}
        self._headers: dict[str, dict[str, str]] = {}

    def __contains__(self, path: str) -> bool:
        return path in self.records or path in self._linked

    def _owner(self, path: str) -> Sources:
        return self if path in self.records else self._linked[path]

    def _record(self, path: str) -> Record:
        return self._owner(path).records[path]

    def _read(self, path: str) -> bytes:
        return self._replaced.get(path) or read_source(path)[0]

    def _refusals_in(self, path: str) -> list[Finding]:
        if path not in self._refusals:
            self._refusals[path] = list(refusals(path, self._read(path)))
        return self._refusals[path]

    def findings(self, path: str) -> list[Finding]:
        found = [
            *(Finding(path, *fields) for fields in self.records[path].findings),
            *self._refusals_in(path),
        ]
        return list(filter(self.is_wanted, found))

    def is_wanted(self, finding: Finding) -> bool:
        return not self._verdict.is_silenced(finding)

    def outline(self, path: str) -> Outline:
        owner = self._owner(path)
        if path not in owner._outlines:
            owner._outlines[path] = Outline(self._read(path), owner.findings(path), owner._evaluator)
        return owner._outlines[path]

    def _headers_of(self, path: str) -> dict[str, str]:
        if path not in self._headers:
            self._headers[path] = {
                name: found
                for name, _, _, (where, _, found) in self._record(path).includes
                if where in (IN_TREE, IN_LINKED_TREE) and found in self
            } | dict(self._owner(path)._in_system_folders(path))
        return self._headers[path]

    def _in_system_folders(self, path: str) -> Iterator[tuple[str, str]]:
        """The translator leaves these includes to the compiler, but the tree may hold their headers."""
        record = self.records[path]
        for is_quoted, names in ((True, record.absent_quoted), (False, record.absent_angled)):
            for name in names:
                if (header := self.search(path, name, is_quoted)) and header in self.records:
                    yield name, header

    def _after_rules(self, name: str) -> str:
        rule = self._tree.inputs.rules.includes.get(os.fsencode(name))
        return os.fsdecode(rule[0]) if rule else name

    def header(self, path: str, name: str) -> str | None:
        """The file of the project that an include leads to."""
        headers = self._headers_of(path)
        return headers.get(self._after_rules(name)) or headers.get(name)

    def search(self, path: str, name: str, is_quoted: bool) -> str | None:
        """As `header`, for a name that the file does not hold itself."""
        files = self._owner(path)._tree.search.find(path, name, is_quoted).files
        return files[0].source if files and files[0].source in self else None

    def foreign_name(self, path: str, name: str) -> str | None:
        """What an include looks for outside the project: nothing if a rule drops it, None if unknown."""
        record, wanted = self._record(path), self._after_rules(name)
        if wanted in record.absent_angled or wanted in record.absent_quoted:
            return wanted
        return "" if name and not wanted else None

    def indirect_includes(self, path: str, has_unknown_include: bool) -> Iterator[tuple[str, int]]:
        """The headers that only a rule or a hook names, or an unknown macro may, with their certainties."""
        written = self.outline(path).included_names
        if "" in written and not has_unknown_include:
            return
        for name, _, certainty, _ in self._record(path).includes:
            if name not in written and certainty and (header := self._headers_of(path).get(name)):
                yield header, min(certainty, MAYBE) if has_unknown_include else certainty

    def leads_to_findings(self, path: str, begin: int, end: int) -> bool:
        """Whether a run of a file's steps holds a finding, or includes a file that leads to one."""
        for step in self.outline(path).steps[begin:end]:
            if isinstance(step, Finding) or (isinstance(step, Test | Definition) and step.findings):
                return True
            if isinstance(step, Inclusion) and self.header(path, step.name) in self.leading_to_findings:
                return True
        return False

    @cached_property
    def leading_to_findings(self) -> set[str]:
        records = self._tree.records
        with_findings = [
            name for name, record in records.items() if record.findings or self._refusals_in(record.source)
        ]
        return {records[name].source for name in self._tree.graph.reaching(with_findings)}

    @cached_property
    def defined_macros(self) -> frozenset[bytes]:
        return frozenset().union(*(directives_of(path)[0] for path in self.records))

    def of_names(self, names: Iterable[str]) -> list[str]:
        return [self._tree.records[name].source for name in names]
