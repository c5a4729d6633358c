"""Asks the compiler about a unit. It leaves no file behind."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from ..errors import UserError
from .diagnostics import Diagnostic, Remark, read_errors
from .project import Unit

_OUTPUTS = ("-o", "-MF", "-MT", "-MQ")
_DROPPED = ("-c", "-MD", "-MMD", "-fgpu-rdc", "-ftime-trace", "-gsplit-dwarf")
_DROPPED_BEGINNINGS = ("--offload-arch=", "-save-temps", "--save-temps")
# The object is not linked, since other units may define what it lacks.
TO_AN_OBJECT = ("-c", "-fhip-emit-relocatable", "--no-gpu-bundle-output", "-o", os.devnull)
_PLAIN_IN_GCC = ("-fdiagnostics-color=never", "-fmessage-length=0", "-ftemplate-backtrace-limit=0")
_PLAIN_IN_CLANG = (
    *_PLAIN_IN_GCC,
    *("-fno-caret-diagnostics", "-fdiagnostics-print-source-range-info", "-fmacro-backtrace-limit=0"),
    *("-ferror-limit=100", "-Qunused-arguments"),
)


def base_command(unit: Unit) -> list[str]:
    """The unit's command, without its outputs and architectures."""
    words, kept = iter(unit.command), list[str]()
    for word in words:
        if word in _OUTPUTS:
            next(words, None)
        elif word not in _DROPPED and not word.startswith(_DROPPED_BEGINNINGS):
            kept.append(word)
    is_clang = unit.is_hip or "clang" in os.path.basename(os.path.realpath(kept[0]))
    return [*kept, *(_PLAIN_IN_CLANG if is_clang else (*_PLAIN_IN_GCC, "-ftabstop=1"))]


def passes_of(unit: Unit) -> list[list[str]]:
    """One command for each pass, as the driver would stop at the first that fails.

    Device code is assembled, since only that shows instructions and sizes that the GPU does not take.
    """
    base = base_command(unit)
    if not unit.is_hip:
        return [[*base, "-fsyntax-only"]]
    chosen = [word for word in dict.fromkeys(unit.command) if word.startswith("--offload-arch=")]
    architectures = [[word] for word in chosen] or [[]]
    on_devices = [[*base, *each, "--cuda-device-only", *TO_AN_OBJECT] for each in architectures]
    return [*on_devices, [*base, *chosen[:1], "--cuda-host-only", "-fsyntax-only"]]


def errors_of(unit: Unit) -> list[Diagnostic]:
    return [error for command in passes_of(unit) for error in _run(command, unit.directory)]


def compile_all(units: Sequence[Unit], jobs: int, advance: Callable[[int], None]) -> list[list[Diagnostic]]:
    errors = []
    pool = ThreadPoolExecutor(jobs)
    try:
        for found in pool.map(errors_of, units):
            errors.append(found)
            advance(1)
    finally:
        pool.shutdown(cancel_futures=True)
    return errors


def _run(command: list[str], directory: str) -> list[Diagnostic]:
    try:
        done = subprocess.run(
            command,
            cwd=directory,
            env=os.environ | {"LC_ALL": "C"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )
    except OSError as error:
        raise UserError(
            f"{error.filename}: cannot run the compiler: {error.strerror}. `hipify-cmake doctor` shows "
            "what is missing; a build folder may need to be configured again."
        ) from None
    if not done.returncode:
        return []
    output = os.fsdecode(done.stderr)
    last_words = output.strip().rpartition("\n")[2] or f"the compiler ended with status {done.returncode}"
    return read_errors(output) or [Diagnostic(Remark(last_words))]
