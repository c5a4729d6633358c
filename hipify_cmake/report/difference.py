"""A unified diff: in colour on a terminal, and byte for byte in a pipe."""

from __future__ import annotations

import difflib
import io
import os
import sys

from rich.text import Text

from .compiler import printable
from .terminal import console

_STYLES = {"+": "green", "-": "red", "@": "cyan"}


def print_difference(old: bytes, new: bytes, old_name: str, new_name: str) -> None:
    old_lines, new_lines = io.BytesIO(old).readlines(), io.BytesIO(new).readlines()
    names = os.fsencode(old_name), os.fsencode(new_name)
    out = console()
    for line in difflib.diff_bytes(difflib.unified_diff, old_lines, new_lines, *names):
        if sys.stdout.isatty():
            text = printable(line.decode(errors="replace").rstrip("\r\n"))
            out.print(Text(text, _STYLES.get(text[:1], "")), soft_wrap=True)
        else:
            sys.stdout.buffer.write(
                line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"
            )
