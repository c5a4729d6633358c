"""What only a configured build lets one see without compiling: headers and libraries that are not there."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from ..toolchain.libraries import LIBRARIES
from ..translate.codes.code import ERROR
from ..translate.codes.compat import OPENMP_RUNTIME
from ..translate.codes.compiler import MISSING_HEADER
from ..translate.codes.tree import MISSING_LIBRARY
from ..tree.inputs import Inputs
from ..tree.verdict import Finding
from .outline import Inclusion
from .outside import TORCH_FOLDERS, Outside
from .predefined import compiler_folders
from .project import Unit
from .reach import Reach


class MissingHeaders:
    def __init__(self, build_dir: str) -> None:
        self._build_dir = Path(build_dir)

    def of(self, unit: Unit, reach: Reach, outside: Outside, inputs: Inputs) -> Iterator[Finding]:
        reported = {
            (finding.path, finding.line) for finding in reach.findings if finding.kind.severity == ERROR
        }
        for path, inclusion in reach.foreign if compiler_folders(unit.command[0]) else ():
            if (path, inclusion.line) not in reported and (
                found := self._fault(path, inclusion, outside, inputs)
            ):
                yield Finding(path, found[0], ERROR, inclusion.line, inclusion.column, *found[1:])

    def _fault(
        self, path: str, inclusion: Inclusion, outside: Outside, inputs: Inputs
    ) -> tuple[str, str, str | None] | None:
        """A code, a message and a remedy."""
        name = inclusion.name
        if row := inputs.table.includes.get(os.fsencode(name)):
            library = LIBRARIES.get(row.library)
            if library and not inputs.rocm.main_header(library.name):
                return (
                    MISSING_LIBRARY.name,
                    f"{name} needs {library.title}, which was not found",
                    library.remedy,
                )
            return None
        is_beside = inclusion.is_quoted and os.path.isfile(os.path.join(os.path.dirname(path), name))
        # The torch profile renames PyTorch's headers by a rule.
        if is_beside or outside.locate(name) or name.startswith(TORCH_FOLDERS) or self.is_generated(name):
            return None
        if name == "omp.h":
            return OPENMP_RUNTIME.name, "this compiler has no omp.h", None
        return MISSING_HEADER.name, f"{name} is in none of this unit's include folders", None

    def is_generated(self, name: str) -> bool:
        return os.fsencode(os.path.basename(name)) in self._named_in_rules

    @cached_property
    def _named_in_rules(self) -> set[bytes]:
        """The words of the build's rules, and the parts of their paths."""
        rules = [*self._build_dir.glob("**/*.ninja"), *self._build_dir.glob("**/build.make")]
        return {word for path in rules for word in re.split(rb'[\s/:}"]+', path.read_bytes())}
