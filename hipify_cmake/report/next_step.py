"""The command that a reader of `check`'s report most likely wants to type next."""

from __future__ import annotations

import os
import shlex
from collections.abc import Sequence

from ..translate.codes.code import ERROR
from ..verdict.kinds import mendable_codes
from .causes import Cause
from .summary import Summary

_PROGRAM = "hipify-cmake"
# By the file that marks a build system; "{}" is the folder.
_BUILDS = {
    "CMakeLists.txt": "configure -S {} -B build-amd",
    "setup.py": "run -- pip install --no-build-isolation {}",
    "meson.build": "run -- meson setup build-amd {}",
    "configure": "run -- {}/configure",
    "Makefile": "run -- make -C {}",
}
_WITH_MODULE = f'cmake -S {{}} -B build-amd -DCMAKE_MODULE_PATH="$({_PROGRAM} cmake-dir)"'


def next_step(
    summary: Summary, causes: Sequence[Cause], given: Sequence[str], is_whole: bool
) -> tuple[str, str]:
    """What it is for, and the command. `given` are the words after `check`; `is_whole` means --all."""
    errors = [cause.kind.name for cause in causes if cause.severity == ERROR]
    if summary.has_rocm and not mendable_codes().isdisjoint(errors):
        for_fix = [word for word in given if word not in ("--all", "--compile")]
        return "get a patch that mends some of the errors", shlex.join([_PROGRAM, "fix", *for_fix])
    if errors and is_whole:
        return "read about the cause that blocks most", f"{_PROGRAM} explain {errors[0]}"
    if errors:
        return "see every finding in its place", shlex.join([_PROGRAM, "check", *given, "--all"])
    if not summary.is_compiled:
        purpose = "ask the compiler" if summary.has_rocm else "install ROCm, and ask its compiler"
        return purpose, shlex.join([_PROGRAM, "check", *given, "--compile"])
    if summary.project.build_dir:
        return "build it", shlex.join(["cmake", "--build", os.path.relpath(summary.project.build_dir)])
    return _build_step(summary.base_dir)


def _build_step(folder: str) -> tuple[str, str]:
    relative = os.path.relpath(folder)
    spelled = shlex.quote(relative if relative.startswith(".") else f"./{relative}")
    marker = next((name for name in _BUILDS if os.path.isfile(f"{folder}/{name}")), None)
    if marker is None:
        return "put the call above into a CMakeLists.txt, and configure", _WITH_MODULE.format(spelled)
    if marker == "CMakeLists.txt" and _names_us(f"{folder}/{marker}"):
        return "configure it", _WITH_MODULE.format(spelled)
    return "build it", f"{_PROGRAM} {_BUILDS[marker].format(spelled)}"


def _names_us(path: str) -> bool:
    with open(path, "rb") as file:
        return b"Hipify" in file.read()
