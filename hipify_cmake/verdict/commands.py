"""Turns CMake's compile commands into units that need nothing built, and no file that names a tree."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from ..build.compile_commands import words_of
from .outside import directives_of
from .project import Unit

_UNITY_FILE = re.compile(r"\.dir/Unity/unity_[^/]+$")
_PRECOMPILED = re.compile(r"/cmake_pch\.[\w.]+$")


def units_of_entry(entry: Mapping[str, str]) -> Iterator[Unit]:
    """A unity file gives one for each source in it."""
    command, file = _without_precompiling([*words_of(entry["command"], entry["directory"])]), entry["file"]
    target = re.search(r"CMakeFiles/([^/]+)\.dir/", dict(pairwise(command)).get("-o", ""))
    is_hip = ("-x", "hip") in pairwise(command)
    for source in directives_of(file)[1] if _UNITY_FILE.search(file) else [file]:
        words = tuple(source if word == file else word for word in command)
        yield Unit(source, is_hip, target[1] if target else "", entry["directory"], words)


def _without_precompiling(command: list[str]) -> list[str]:
    """The headers that CMake would precompile are included as text."""
    kept: list[str] = []
    for word in command:
        if not _PRECOMPILED.search(word) or kept[-1] not in ("-Xclang", "-include"):
            kept.append(word)
            continue
        # clang has `-Xclang OPTION -Xclang FILE`, and GCC `OPTION FILE`.
        option = kept[-2:] if kept[-1] == "-Xclang" else kept[-1:]
        del kept[1 - 2 * len(option) :]
        if option[0] == "-include":
            kept += [
                part for header in directives_of(os.path.abspath(word))[1] for part in ("-include", header)
            ]
    return kept
