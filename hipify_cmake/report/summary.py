"""The counts that every form of report shows."""

from __future__ import annotations

import os
from collections import Counter
from functools import lru_cache

from ..errors import UserError
from ..toolchain.rocm import ASSUMED_RELEASE
from ..translate.codes.code import ERROR
from ..translate.result import SURELY
from ..translate.scanner import BOM
from ..tree.files import read_source
from ..tree.generate import Tree
from ..tree.verdict import Finding, Verdict


@lru_cache(maxsize=1)
def _lines_of(path: str) -> list[bytes]:
    try:
        return read_source(path)[0].removeprefix(BOM).splitlines()
    except UserError:  # The finding is on a pattern from the command line.
        return []


class Summary:
    def __init__(self, tree: Tree) -> None:
        verdict, rocm = Verdict(tree), tree.inputs.rocm
        self.options = tree.options
        self.base_dir = self.options.base_dir
        self.records = list(tree.records.values())
        self.is_toolkit_header = tree.inputs.is_toolkit_header
        self.findings = verdict.findings
        self.files = verdict.files
        self.libraries = sorted(verdict.libraries)
        self.rocm = rocm.version() if rocm.include_dirs else f"{ASSUMED_RELEASE} (assumed)"
        self.severities = Counter(finding.severity for finding in self.findings)
        self.errors_by_file = Counter(finding.path for finding in self.findings if finding.severity == ERROR)
        # A file that includes a blocked header does not compile either.
        records = tree.records
        with_errors = [twin for twin, record in records.items() if record.source in self.errors_by_file]
        self.blocked = sorted(records[twin].source for twin in tree.graph.reaching(with_errors, SURELY))

    def relative(self, path: str) -> str:
        return os.path.relpath(path, self.base_dir) if os.path.isabs(path) else path

    @staticmethod
    def source_line(finding: Finding) -> bytes:
        return b"".join(_lines_of(finding.path)[finding.line - 1 : finding.line])

    def character_column(self, finding: Finding) -> int:
        return len(self.source_line(finding)[: finding.column - 1].decode(errors="replace")) + 1
