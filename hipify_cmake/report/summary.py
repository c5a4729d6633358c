"""The counts that every form of report shows."""

from __future__ import annotations

import os
from collections import Counter
from functools import lru_cache

from ..errors import UserError
from ..toolchain.rocm import ASSUMED_RELEASE
from ..translate.codes.code import ERROR
from ..translate.scanner import BOM
from ..tree.files import read_source
from ..tree.verdict import Finding
from ..verdict.judgement import Judgement


@lru_cache(maxsize=1)
def _lines_of(path: str) -> list[bytes]:
    try:
        return read_source(path)[0].removeprefix(BOM).splitlines()
    except UserError:  # The finding is on a pattern from the command line.
        return []


class Summary:
    """`tree` is the first, and without a build the only one."""

    def __init__(self, judgement: Judgement) -> None:
        self.project = project = judgement.project
        self.tree = project.targets[0].tree
        self.base_dir = project.source_dir
        self.outcomes = judgement.outcomes
        self.findings = judgement.findings()
        self.files = judgement.files
        self.libraries = sorted(judgement.libraries)
        self.undefined_macros = sorted(judgement.undefined_macros)
        self.unfound_headers = sorted(judgement.unfound_headers)
        self.is_compiled = judgement.is_compiled
        self.profile = max(target.tree.options.profile for target in project.targets)
        rocm = self.tree.inputs.rocm
        self.has_rocm = bool(rocm.include_dirs)
        self.rocm = rocm.version() if self.has_rocm else f"{ASSUMED_RELEASE} (assumed)"
        self.severities = Counter(finding.severity for finding in self.findings)
        self.errors_by_file = Counter(finding.path for finding in self.findings if finding.severity == ERROR)
        self.blocked_by = judgement.files_blocked_by
        self.blocked = self.blocked_by([finding for finding in self.findings if finding.severity == ERROR])

    def relative(self, path: str) -> str:
        return os.path.relpath(path, self.base_dir) if os.path.isabs(path) else path

    @staticmethod
    def source_line(finding: Finding) -> bytes:
        return b"".join(_lines_of(finding.path)[finding.line - 1 : finding.line])

    @staticmethod
    def directive_at(finding: Finding) -> list[bytes]:
        """The finding's line, with those that a backslash joins to it."""
        lines, first, last = _lines_of(finding.path), finding.line - 1, finding.line
        while 0 < first <= len(lines) and lines[first - 1].endswith(b"\\"):
            first -= 1
        while last < len(lines) and lines[last - 1].endswith(b"\\"):
            last += 1
        return lines[first:last]

    def character_column(self, finding: Finding) -> int:
        return len(self.source_line(finding)[: finding.column - 1].decode(errors="replace")) + 1
