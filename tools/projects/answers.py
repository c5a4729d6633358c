"""The compiler's answer on a unit, remembered by all that the compiler reads."""

import hashlib
import os
import re
import signal
import subprocess
from pathlib import Path

from hipify_cmake.verdict.compiling import TO_AN_OBJECT, passes_of
from hipify_cmake.verdict.project import Unit
from projects.sources import FOLDER

# Of processor time, for one pass.
MOST_SECONDS = 30
_CACHE = FOLDER / "answers"
_NO_SAY_AFTER_PREPROCESSING = ("-I", "-isystem", "-D", "/")


def first_error(unit: Unit) -> str | None:
    """Empty if the unit compiles, and None if the compiler takes too long."""
    answers = (_answer(command, unit.directory) for command in passes_of(unit))
    return next((answer for answer in answers if answer != ""), "")


def _answer(command: list[str], directory: str) -> str | None:
    stem = [word for word in command if word not in (*TO_AN_OBJECT, "-fsyntax-only")]
    text = subprocess.run([*stem, "-E", "-o", "-"], cwd=directory, capture_output=True, check=False)
    if text.returncode:
        return first_error_in(text.stderr)
    flags = [word for word in stem[1:] if not word.startswith(_NO_SAY_AFTER_PREPROCESSING)]
    code = re.sub(rb"(?m)^(?:# \d.*)?\n", b"", text.stdout)
    path = _CACHE / hashlib.sha256(repr([os.path.realpath(stem[0]), flags]).encode() + code).hexdigest()
    if not path.exists():
        # Only making code shows that assembly is not the GPU's. Elsewhere a syntax check saves most time.
        wanted = command if _has_own_assembly(text.stdout) else [*stem, "-fsyntax-only"]
        limited = ["prlimit", f"--cpu={MOST_SECONDS}", *wanted, "-Wfatal-errors"]
        done = subprocess.run(limited, cwd=directory, capture_output=True, check=False)
        if done.returncode == -signal.SIGKILL or b"Killed" in done.stderr:
            return None
        _CACHE.mkdir(exist_ok=True)
        path.write_text(first_error_in(done.stderr) if done.returncode else "")
    return path.read_text()


def _has_own_assembly(preprocessed: bytes) -> bool:
    parts = re.split(rb'(?m)^# \d+ "(.*)".*\n', preprocessed)
    return any(
        Path(os.fsdecode(name)).is_relative_to(FOLDER) and re.search(rb"\b(?:asm|__asm|__asm__)\b", code)
        for name, code in zip(parts[1::2], parts[2::2], strict=True)
    )


def first_error_in(output: bytes) -> str:
    lines = output.decode(errors="replace").splitlines()
    return next((line for line in lines if "error: " in line), "the compiler failed")
