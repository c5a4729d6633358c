"""Runs AMD's `hipify-perl` on one text."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import tempfile

from ..errors import UserError

_IMPLICIT_HEADER = re.compile(rb'\A#include ["<]hip/hip_runtime\.h[">]\r?\n')
_WARNING = re.compile(r"^\s*(?:warning|error):\s*(?:.*?:#?(\d+)\s*:)?\s*(.*)$", re.MULTILINE)


def find_perl(root: str | None) -> str:
    program = shutil.which("hipify-perl") or (root and shutil.which("hipify-perl", path=f"{root}/bin"))
    if not program:
        raise UserError(
            "the perl engine needs hipify-perl, which is not on PATH. Install hipify-perl (Debian, Ubuntu) "
            "or hipify-clang (AMD's packages), or use the builtin engine."
        )
    return program


def run_perl(program: str, data: bytes, path: str) -> tuple[bytes, list[tuple[int, str]]]:
    """The translated text, and the warnings with their lines."""
    with tempfile.TemporaryDirectory() as folder:
        # hipify-perl opens its argument as a Perl expression would, so the name must be plain.
        name = re.sub(r"^\W|[^\w.-]", "_", os.path.basename(path), flags=re.ASCII)
        with open(f"{folder}/{name}", "wb") as file:
            file.write(data)
        done = subprocess.run([program, name], cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
    messages = done.stderr.decode(errors="replace")
    if done.returncode or (data.strip() and not done.stdout):
        raise UserError(
            f"{path}: {program} failed with exit status {done.returncode}: "
            f"{messages.strip() or 'no message'}\nExclude the file, or use the builtin engine."
        )
    result = done.stdout
    # HIP units get the runtime header anyway, and an added line would shift all line numbers.
    if result.count(b"\n") > data.count(b"\n"):
        result = _IMPLICIT_HEADER.sub(b"", result)
    return result, [(int(line or 1), text.strip()) for line, text in _WARNING.findall(messages)]
