"""Puts together what each unit meets: the findings that count, and the files that they block."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping
from copy import copy
from dataclasses import dataclass, field

from ..translate.codes.code import ERROR, WARNING
from ..translate.result import SURELY
from ..tree.files import UNIT_SUFFIXES, suffix
from ..tree.generate import Tree
from ..tree.verdict import Finding, Verdict
from .faults import Fault
from .kinds import finding_of
from .missing import MissingHeaders
from .outset import outset_in_build, outset_of_lone_header, outset_without_command
from .project import Project, Target, Unit
from .reach import Reach, follow
from .sources import Sources

# Code with these findings may compile, and still not link or run.
_BEYOND_THE_COMPILER = ("unsupported-library", "missing-library", "no-textures", "dynamic-parallelism")


@dataclass
class Outcome:
    """The findings that one unit meets."""

    unit: Unit
    findings: list[Finding] = field(default_factory=list)

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == ERROR]

    @property
    def blocking_headers(self) -> list[str]:
        return sorted({error.path for error in self.errors} - {self.unit.source})

    def take_compilers_word(self, errors: list[Finding]) -> None:
        """The translator's finding on a line says more than the compiler's, but only if that agrees."""
        refused = {(error.path, error.line) for error in errors}
        for finding in self.findings:
            if finding.is_lowered and (finding.path, finding.line) in refused:
                finding.severity = ERROR
        explained = {(error.path, error.line) for error in self.errors}
        self.findings += [error for error in errors if (error.path, error.line) not in explained]
        for error in () if errors else self.errors:
            if not error.kind.wrong_answer and error.code not in _BEYOND_THE_COMPILER:
                error.severity = WARNING


class Judgement:
    def __init__(self, project: Project, replaced: Mapping[str, bytes] | None = None) -> None:
        self.project = project
        self.outcomes: list[Outcome] = []
        self.is_compiled = False
        self.libraries: set[str] = set()
        self.undefined_macros: set[str] = set()
        self.unfound_headers: set[str] = set()
        self._files: set[str] = set()
        self._outside_units: list[Finding] = []
        self._edges: set[tuple[str, str]] = set()
        self._missing = MissingHeaders(project.build_dir)
        # In a build, a header that no unit includes does no harm.
        takes_all_files = not (project.build_dir and project.units)
        linked: dict[str, Sources] = {}
        sources = []
        for target in project.targets:
            verdict = Verdict(target.tree)
            self._files.update(verdict.files if takes_all_files else ())
            self.libraries.update(verdict.libraries)
            self._outside_units += verdict.on_options
            sources.append(Sources(target.tree, verdict, linked, replaced or {}))
            linked |= {path: sources[-1] for path in sources[-1].records if path not in linked}
        for target, its_sources in zip(project.targets, sources, strict=True):
            self.outcomes += [self._judge(unit, target, its_sources) for unit in target.units]
            if takes_all_files:
                self._judge_lone_headers(target.tree, its_sources)

    @property
    def files(self) -> list[str]:
        return sorted(self._files)

    def take_compilers_word(self, faults: Mapping[Unit, list[Fault]]) -> None:
        self.is_compiled = True
        for outcome in self.outcomes:
            outcome.take_compilers_word(list(map(finding_of, faults[outcome.unit])))

    def findings(self) -> list[Finding]:
        """Each once, as grave as any unit finds it."""
        met = [*(finding for outcome in self.outcomes for finding in outcome.findings), *self._outside_units]
        met.sort(key=lambda finding: finding.severity == ERROR)
        once = {_key(each): each for each in met}
        return [once[key] for key in sorted(once)]

    def files_blocked_by(self, errors: Collection[Finding]) -> list[str]:
        """A file that surely includes a blocked header does not compile either."""
        with_errors, keys = {error.path for error in errors}, set(map(_key, errors))
        units = {outcome.unit.source for outcome in self.outcomes}
        includers: dict[str, list[str]] = {}
        for includer, header in self._edges:
            includers.setdefault(header, []).append(includer)
        blocked, pending = set(with_errors), list(with_errors)
        while pending:
            new = set(includers.get(pending.pop(), ())) - blocked - units
            blocked |= new
            pending += new
        blocked.update(
            outcome.unit.source for outcome in self.outcomes if not keys.isdisjoint(map(_key, outcome.errors))
        )
        return sorted(blocked & self._files)

    def _judge(self, unit: Unit, target: Target, sources: Sources) -> Outcome:
        tree, is_build = target.tree, bool(self.project.build_dir)
        if not is_build and unit.source not in sources.leading_to_findings:
            return Outcome(unit)
        has_command = is_build and bool(unit.command)
        outset = (
            outset_in_build(unit, tree, self._missing.is_generated)
            if has_command
            else outset_without_command(unit, tree, self.project.standard)
        )
        forced = [self._forced(name, unit) for _, name in unit.values_of("-include")]
        reach = follow([*forced, unit.source], outset, sources, is_unit=True)
        missing = self._missing.of(unit, reach, outset.outside, tree.inputs) if has_command else ()
        return Outcome(unit, [*self._take(reach), *filter(sources.is_wanted, missing)])

    def _forced(self, name: str, unit: Unit) -> str:
        """The user's file that an `-include` leads to; or that name, if it leads out of the trees."""
        paths = [
            os.path.normpath(os.path.join(folder, name)) for folder in (unit.directory, *unit.include_dirs)
        ]
        found = (target.originals.get(path) for path in paths for target in self.project.targets)
        return next(filter(None, found), name)

    def _judge_lone_headers(self, tree: Tree, sources: Sources) -> None:
        outset = outset_of_lone_header(tree, lambda name: name in sources.defined_macros)
        for path in sources.of_names(tree.graph.starts(tree.selection.selected)):
            if suffix(path) not in UNIT_SUFFIXES and path in sources.leading_to_findings:
                self._outside_units += self._take(follow([path], outset, sources, is_unit=False))

    def _take(self, reach: Reach) -> list[Finding]:
        self._edges |= reach.edges
        self._files |= reach.files
        self.unfound_headers |= reach.unfound
        self.undefined_macros.update(name.decode(errors="replace") for name in reach.undefined)
        return [_as_sure_as(finding, certainty) for finding, certainty in reach.findings.items() if certainty]


def _key(finding: Finding) -> tuple[str, int, int, str, str]:
    """Each unit has its own copy of a finding."""
    return finding.path, finding.line, finding.column, finding.code, finding.message


def _as_sure_as(finding: Finding, certainty: int) -> Finding:
    met = copy(finding)
    if finding.severity == ERROR or finding.is_lowered:
        met.is_lowered = certainty < SURELY
        met.severity = WARNING if met.is_lowered else ERROR
    return met
