"""Checks the syntax of HIP units in both compiler passes, which share the cost of PyTorch's headers."""

import json
import re
import shlex
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

from pytorch.commands import run

PASSES = ("--cuda-device-only", "--cuda-host-only")


class Unit:
    """One entry of compile_commands.json."""

    def __init__(self, entry: dict[str, str]) -> None:
        self.path = Path(entry["file"])
        self.command = [*shlex.split(entry["command"].rpartition(" -o ")[0]), "-x", "hip"]
        self._folders = [Path(word[2:]) for word in self.command if word.startswith("-I")]

    def _includes(self, path: Path, seen: set[Path]) -> Iterator[tuple[Path, str]]:
        """Each (file, included name), in the compiler's order. `seen` collects the project's headers."""
        seen.add(path)
        for name in re.findall(r'(?m)^\s*#\s*include\s*[<"]([^>"]+)', path.read_text(errors="replace")):
            yield path, name
            found = [folder / name for folder in (path.parent, *self._folders) if (folder / name).is_file()]
            if found and found[0].resolve() not in seen:
                yield from self._includes(found[0].resolve(), seen)

    def first_torch_header(self) -> str:
        """The include that brings PyTorch in. Only this is precompiled, so its headers keep their order."""
        for path, name in self._includes(self.path, set()):
            if name.startswith(("ATen/", "c10/", "torch/")):
                return f"<{name}>" if path == self.path else f'"{path}"'
        return ""


def read_units(build: Path) -> list[Unit]:
    entries = json.loads((build / "compile_commands.json").read_text())
    return sorted(map(Unit, entries), key=lambda unit: unit.path)


def check_units(units: list[Unit], precompile: bool, jobs: int) -> Iterator[tuple[Unit, str]]:
    """Each unit with the compiler's errors, which are empty if it passes. All units have the same flags."""
    users = Counter(unit.first_torch_header() for unit in units)
    shared = [header for header, count in users.items() if precompile and header and count > 2]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:
        compiled = {
            (header, side): pool.submit(
                _precompile, [*units[0].command, side], header, Path(scratch, str(index))
            )
            for index, (header, side) in enumerate(product(shared, PASSES))
        }

        def errors_of(unit: Unit) -> str:
            for side in PASSES:
                command = [*unit.command, side, "-w", "-fsyntax-only"]
                if header := compiled.get((unit.first_torch_header(), side)):
                    command += ["-Xclang", "-include-pch", "-Xclang", header.result()]
                done = subprocess.run([*command, unit.path], capture_output=True, text=True, check=False)
                if done.returncode:
                    return done.stderr or f"error: the compiler ended with status {done.returncode}"
            return ""

        yield from zip(units, pool.map(errors_of, units), strict=True)


def _precompile(command: list[str], header: str, stem: Path) -> str:
    source, output = stem.with_suffix(".cu"), str(stem.with_suffix(".pch"))
    source.write_text(f"#include {header}\n")
    # The driver has no option for a precompiled HIP header.
    options = ("-emit-pch", "-fpch-instantiate-templates", "-o", output)
    run(
        *command, "-w", "-fsyntax-only", *(word for option in options for word in ("-Xclang", option)), source
    )
    return output
