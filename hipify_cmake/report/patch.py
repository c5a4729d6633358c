"""Mended files as a patch for `git apply`."""

from __future__ import annotations

import os
from collections.abc import Mapping

from ..tree.files import read_bytes
from .difference import print_difference


def print_patch(texts: Mapping[str, bytes], folder: str) -> None:
    """There is no `diff --git` line: with one, git would read the paths from the top of its repository."""
    # git does not patch through a link.
    by_file = {os.path.realpath(path): text for path, text in texts.items()}
    for path, text in sorted(by_file.items()):
        name = os.path.relpath(path, os.path.realpath(folder))
        print_difference(read_bytes(path), text, _as_git_reads(f"a/{name}"), _as_git_reads(f"b/{name}"))


def _as_git_reads(name: str) -> str:
    if name.isascii() and name.isprintable() and not set(name) & set(' "\\'):
        return name
    plain = set(range(32, 127)) - set(b'"\\')
    return '"' + "".join(chr(byte) if byte in plain else f"\\{byte:03o}" for byte in os.fsencode(name)) + '"'
