"""Checks the syntax of HIP units in both compiler passes, sharing the cost of PyTorch's headers among them."""

import json
import re
import shlex
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pytorch.commands import run

PASSES = ("--cuda-device-only", "--cuda-host-only")


class Unit:
    """One entry of compile_commands.json."""

    def __init__(self, entry: dict[str, str]) -> None:
        self.path = Path(entry["file"])
        self.command = [*shlex.split(entry["command"].rpartition(" -o ")[0]), "-x", "hip"]
        self._folders = [Path(word[2:]) for word in self.command if word.startswith("-I")]

    def includes(self, path: Path, seen: set[Path]) -> Iterator[tuple[Path, str]]:
        """Each (file, included name), in the compiler's order. `seen` collects the project's headers."""
        seen.add(path)
        for name in re.findall(r'(?m)^\s*#\s*include\s*[<"]([^>"]+)', path.read_text(errors="replace")):
            yield path, name
            found = [folder / name for folder in (path.parent, *self._folders) if (folder / name).is_file()]
            if found and found[0].resolve() not in seen:
                yield from self.includes(found[0].resolve(), seen)

    def first_torch_header(self) -> str:
        """The include that brings PyTorch in. Only this is precompiled, so PyTorch's headers keep their order."""
        for path, name in self.includes(self.path, set()):
            if name.startswith(("ATen/", "c10/", "torch/")):
                return f"<{name}>" if path == self.path else f'"{path}"'
        return ""


def read_units(build: Path) -> list[Unit]:
    entries = json.loads((build / "compile_commands.json").read_text())
    return sorted(map(Unit, entries), key=lambda unit: unit.path)


def first_errors(units: list[Unit], scratch: Path, precompile: bool) -> Iterator[tuple[Unit, str]]:
    """Each unit with its first error, which is empty if it passes. All units have the same flags."""
    users = Counter(unit.first_torch_header() for unit in units)
    compiled: dict[tuple[str, str], Path] = {}
    for unit in units:
        header, error = unit.first_torch_header(), ""
        for side in PASSES:
            command = [*unit.command, side, "-w", "-fsyntax-only"]
            if precompile and header and users[header] > 1:
                if (header, side) not in compiled:
                    compiled[header, side] = _precompile(command, header, scratch / f"{len(compiled)}.pch")
                command += ["-Xclang", "-include-pch", "-Xclang", str(compiled[header, side])]
            done = subprocess.run([*command, unit.path], capture_output=True, text=True, check=False)
            if done.returncode:
                (scratch / f"{unit.path.name}.log").write_text(done.stderr)
                error = next((line for line in done.stderr.splitlines() if "error" in line), "no message")
                break
        yield unit, error


def _precompile(command: list[str], header: str, output: Path) -> Path:
    source = output.with_suffix(".cu")
    source.write_text(f"#include {header}\n")
    # The driver has no option for a precompiled HIP header.
    options = ("-emit-pch", "-fpch-instantiate-templates", "-o", str(output))
    run(*command, *(word for option in options for word in ("-Xclang", option)), source)
    return output
