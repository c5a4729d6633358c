"""Folds findings by their cause, and ranks the causes by the files that they block."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass

from ..translate.codes.code import ERROR, Code
from ..translate.codes.macros import ARCH_TEST, VERSION_TEST
from ..tree.verdict import Finding
from .summary import Summary
from .terminal import SEVERITY_STYLES

_OF_CONDITIONS = (ARCH_TEST.name, VERSION_TEST.name)
_AROUND_A_CONDITION = r"^\s*#\s*(?:el)?if\b|/\*.*?\*/|//.*|/\*.*|\\$"


@dataclass(frozen=True)
class Cause:
    """The findings of one code and severity."""

    kind: Code
    severity: str
    # Its findings by what they are about: a condition, or else their message. The commonest comes first.
    subjects: dict[str, list[Finding]]
    # The files that it blocks; for a warning or a note, those in which it is found.
    files: int

    @property
    def count(self) -> int:
        return sum(map(len, self.subjects.values()))

    @property
    def example(self) -> Finding:
        return next(iter(self.subjects.values()))[0]

    @property
    def is_of_conditions(self) -> bool:
        return self.kind.name in _OF_CONDITIONS


def causes_of(summary: Summary) -> list[Cause]:
    groups = defaultdict(list)
    for finding in summary.findings:
        groups[finding.kind, finding.severity].append(finding)
    causes = []
    for (kind, severity), findings in groups.items():
        files = summary.blocked_by(findings) if severity == ERROR else {each.path for each in findings}
        causes.append(Cause(kind, severity, _by_subject(findings, summary), len(files)))
    rank = list(SEVERITY_STYLES).index
    return sorted(
        causes, key=lambda cause: (rank(cause.severity), -cause.files, -cause.count, cause.kind.name)
    )


def _by_subject(findings: list[Finding], summary: Summary) -> dict[str, list[Finding]]:
    subjects: dict[str, list[Finding]] = {}
    spellings: dict[str, str] = {}
    for finding in findings:
        subject = finding.message
        if finding.code in _OF_CONDITIONS:
            subject = _condition(finding, summary)
            bare = re.sub(r"\s", "", subject)
            subject = spellings.setdefault(bare if re.search(r"&&|\|\|", bare) else bare.strip("()"), subject)
        subjects.setdefault(subject, []).append(finding)
    return dict(sorted(subjects.items(), key=lambda item: -len(item[1])))


def _condition(finding: Finding, summary: Summary) -> str:
    lines = (line.decode(errors="replace") for line in summary.directive_at(finding))
    return " ".join(word for line in lines for word in re.sub(_AROUND_A_CONDITION, " ", line).split())
