"""Reads a target's include folders and definitions from the commands that will compile it.

No target property has them all: folders come from dependencies and generator expressions, and CMake keeps
to itself which of them are SYSTEM.
"""

from __future__ import annotations

import json
import os
import shlex

from ..tree.files import read_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SEPARATE_VALUE = ("-I", "-iquote", "-D", "-isystem")


class Flags:
    def __init__(self) -> None:
        self.include_dirs: list[str] = []
        self.definitions: list[str] = []


def read_database(path: str) -> list[dict[str, Any]]:
    return list(json.loads(os.fsdecode(read_bytes(path)), strict=False))


def read_flags(database: str, target: str, output_dir: str) -> Flags:
    """The folders of any unit and the definitions of all units, as far as all configurations agree."""
    flags, marker = Flags(), f"CMakeFiles/{target}.dir/"
    try:
        entries = read_database(database)
    except FileNotFoundError:  # No language is enabled, or this generator writes none.
        return flags
    parsed: dict[str, Flags] = {}
    folders_of_unit: dict[str, list[str]] = {}
    for entry in entries:
        command = entry["command"]
        if marker in command or entry["file"].startswith(output_dir + "/"):
            options = command.rpartition(" -o ")[0]
            if options not in parsed:
                parsed[options] = parse_flags(shlex.split(options), entry["directory"])
            folders = parsed[options].include_dirs
            known = folders_of_unit.get(entry["file"], folders)
            folders_of_unit[entry["file"]] = [folder for folder in known if folder in folders]
    flags.include_dirs = list(dict.fromkeys(f for folders in folders_of_unit.values() for f in folders))
    if parsed:
        flags.definitions = sorted(set.intersection(*(set(each.definitions) for each in parsed.values())))
    return flags


def parse_flags(words: list[str], directory: str) -> Flags:
    flags, rest = Flags(), iter(words)
    for word in rest:
        option = next((option for option in _SEPARATE_VALUE if word.startswith(option)), None)
        value = option and (word[len(option) :] or next(rest, ""))
        if value and option == "-D":
            flags.definitions.append(value)
        elif value and option != "-isystem":
            flags.include_dirs.append(os.path.normpath(os.path.join(directory, value)))
    return flags
