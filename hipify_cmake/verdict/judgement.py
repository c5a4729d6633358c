"""Puts together what each unit meets: the findings that count, and the files that they block."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field

from ..translate import macros
from ..translate.codes.code import ERROR, WARNING
from ..translate.result import SURELY
from ..tree.files import UNIT_SUFFIXES, suffix
from ..tree.verdict import Finding, Verdict
from .faults import Fault
from .kinds import finding_of
from .missing import MissingHeaders
from .outline import Definition, Undefinition, definition_of_option
from .outside import SYSTEM_FOLDERS, Outside
from .predefined import ONLY_OF_COMPILERS, compiler_folders, macros_of_compiler, macros_of_standard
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
                self._judge_lone_headers(target, its_sources)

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
        once = {(each.path, each.line, each.column, each.code, each.message): each for each in met}
        return [once[key] for key in sorted(once)]

    def blocked_files(self, with_errors: Collection[str]) -> list[str]:
        """A file that surely includes a blocked header does not compile either."""
        units = {outcome.unit.source for outcome in self.outcomes}
        includers: dict[str, list[str]] = {}
        for includer, header in self._edges:
            includers.setdefault(header, []).append(includer)
        blocked, pending = set(with_errors), list(with_errors)
        while pending:
            new = set(includers.get(pending.pop(), ())) - blocked - units
            blocked |= new
            pending += new
        blocked.update(outcome.unit.source for outcome in self.outcomes if outcome.errors)
        return sorted(blocked & self._files)

    def _judge(self, unit: Unit, target: Target, sources: Sources) -> Outcome:
        inputs, is_build = target.tree.inputs, bool(self.project.build_dir)
        if not is_build and unit.source not in sources.leading_to_findings:
            return Outcome(unit)
        has_compiler = is_build and bool(unit.command)
        if has_compiler:
            outside = Outside(inputs.table, [*unit.include_dirs, *compiler_folders(unit.command[0])])
            predefined = macros_of_compiler(unit, inputs.rocm.include_dirs)
        else:
            outside = Outside(inputs.table, [*inputs.rocm.include_dirs, *SYSTEM_FOLDERS])
            predefined = macros_of_standard(unit, self.project.standard)

        def may_be_foreign(name: bytes) -> bool:
            is_answered = has_compiler and bool(predefined) and ONLY_OF_COMPILERS.match(name)
            return not is_answered and outside.may_define(name)

        passes = (macros.AMD_DEVICE, macros.AMD_HOST) if unit.is_hip else (macros.AMD_HOST_COMPILER,)
        worlds = {number: macros.worlds(inputs.settings)[number] | predefined for number in passes}
        starts = [*(self._forced(name, unit) for _, name in unit.values_of("-include")), unit.source]
        given = unit.values_of("-D", "-U") if has_compiler else _definitions_of(target)
        reach = follow(starts, _macro_options(given), worlds, sources, outside, may_be_foreign, is_unit=True)
        findings = self._take(reach)
        if has_compiler:
            findings += filter(sources.is_wanted, self._missing.of(unit, reach, outside, inputs))
        return Outcome(unit, findings)

    def _forced(self, name: str, unit: Unit) -> str:
        """The user's file that an `-include` leads to; or that name, if it leads out of the trees."""
        paths = [
            os.path.normpath(os.path.join(folder, name)) for folder in (unit.directory, *unit.include_dirs)
        ]
        found = (target.originals.get(path) for path in paths for target in self.project.targets)
        return next(filter(None, found), name)

    def _judge_lone_headers(self, target: Target, sources: Sources) -> None:
        """Their includer is unknown: it may be any kind of unit, and have any macro that the tree defines."""
        tree = target.tree
        outside = Outside(tree.inputs.table, [*tree.inputs.rocm.include_dirs, *SYSTEM_FOLDERS])
        worlds = dict(enumerate(macros.worlds(tree.inputs.settings)[: macros.NVIDIA_DEVICE]))
        options = _macro_options(_definitions_of(target))

        def may_be_foreign(name: bytes) -> bool:
            return name in sources.defined_macros or outside.may_define(name)

        for path in sources.of_names(tree.graph.starts(tree.selection.selected)):
            if suffix(path) not in UNIT_SUFFIXES and path in sources.leading_to_findings:
                reach = follow([path], options, worlds, sources, outside, may_be_foreign, is_unit=False)
                self._outside_units += self._take(reach)

    def _take(self, reach: Reach) -> list[Finding]:
        self._edges |= reach.edges
        self._files |= reach.files
        self.unfound_headers |= reach.unfound
        self.undefined_macros.update(name.decode(errors="replace") for name in reach.undefined)
        return [_as_sure_as(finding, certainty) for finding, certainty in reach.findings.items() if certainty]


def _as_sure_as(finding: Finding, certainty: int) -> Finding:
    met = copy(finding)
    if finding.severity == ERROR or finding.is_lowered:
        met.is_lowered = certainty < SURELY
        met.severity = WARNING if met.is_lowered else ERROR
    return met


def _definitions_of(target: Target) -> list[tuple[str, str]]:
    return [("-D", definition) for definition in target.tree.options.definitions]


def _macro_options(given: Iterable[tuple[str, str]]) -> list[Definition | Undefinition]:
    steps = (
        definition_of_option(value) if option == "-D" else Undefinition(os.fsencode(value))
        for option, value in given
    )
    return list(filter(None, steps))
