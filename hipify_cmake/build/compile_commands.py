"""Reads a target's include folders and definitions from the commands that will compile it.

No target property has them all: folders come from dependencies and generator expressions, and CMake keeps
to itself which of them are SYSTEM.
"""

import json
import os
import shlex
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from ..dropin.cuda_libraries import is_toolkit_folder
from ..options import Folder, LinkedTree, Options
from ..toolchain.flags import HEADERS
from ..tree.files import is_below
from ..tree.inputs import Inputs
from .state import TreeState, load_states


@dataclass
class Flags:
    quote_dirs: list[str] = field(default_factory=list)
    include_dirs: list[str] = field(default_factory=list)
    system_dirs: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)


def database_of(binary_dir: str) -> Path:
    return Path(binary_dir, "compile_commands.json")


def read_database(binary_dir: str) -> list[dict[str, Any]]:
    """There is none where no language is enabled."""
    path = database_of(binary_dir)
    return list(json.loads(os.fsdecode(path.read_bytes()), strict=False)) if path.exists() else []


def read_flags(binary_dir: str, target: str, only_below: str = "") -> list[Flags]:
    """Each set of flags that some unit of a target has, or some unit in a folder if there is any."""
    entries = [
        entry for entry in read_database(binary_dir) if f"CMakeFiles/{target}.dir/" in entry["command"]
    ]
    entries = [entry for entry in entries if is_below(entry["file"], only_below)] or entries
    commands = {entry["command"].rpartition(" -o ")[0]: entry["directory"] for entry in entries}
    return [parse_flags(words_of(command, directory), directory) for command, directory in commands.items()]


def words_of(command: str, directory: str) -> Iterator[str]:
    """With the contents of CMake's response files."""
    for word in shlex.split(command):
        is_file = word.startswith("@") and word.endswith(".rsp")
        yield from shlex.split(os.fsdecode(Path(directory, word[1:]).read_bytes())) if is_file else [word]


def parse_flags(words: Iterable[str], directory: str) -> Flags:
    flags, rest = Flags(), iter(words)
    lists = dict(zip(("-iquote", "-I", "-isystem", "-D"), vars(flags).values(), strict=True))
    for word in rest:
        option = next(filter(word.startswith, lists), None)
        if option and (value := word[len(option) :] or next(rest, "")):
            lists[option].append(
                value if option == "-D" else os.path.normpath(os.path.join(directory, value))
            )
    return flags


def configured_trees(binary_dir: str) -> list[tuple[TreeState, Options]]:
    return [(state, compiled_options(state)[0]) for state in load_states(binary_dir)]


def compiled_options(state: TreeState) -> tuple[Options, list[str]]:
    """A tree's options with what the commands add, and the files of other trees that were read for it."""
    options = state.options
    all_flags = read_flags(options.binary_dir, state.target, "" if state.is_whole else options.output_dir)
    folders = {folder for flags in all_flags for folder in (*flags.include_dirs, *flags.system_dirs)}
    others = [
        TreeState.load(folder)
        for output, folder in state.libraries.items()
        if folder != state.folder and any(is_below(each, output) for each in folders)
    ]
    linked = {path: folder for other in others for path, folder in _offered_by(other).items()}
    search = _SearchPaths(state, linked)
    definitions = [
        {d for d in flags.definitions if not d.startswith(("HIPIFY_", "__HIP"))} for flags in all_flags
    ]
    return replace(
        options,
        search_paths=tuple(dict.fromkeys(map(search.of, all_flags))),
        definitions=tuple(sorted(set.intersection(*definitions))) if definitions else (),
        unit_definitions=tuple(sorted(set[str]().union(*definitions))),
    ), [other.file for other in others]


def _offered_by(state: TreeState) -> dict[str, Folder]:
    """By the path of its counterpart, each public folder of a tree."""
    selection = state.selection
    headers = {
        source: (twin, selection.overrides.get(twin, source)) for source, twin in selection.public.items()
    }
    return {
        f"{state.options.output_dir}/{twin}".rstrip("/"): Folder(folder, linked=LinkedTree(twin, headers))
        for twin, folder in selection.include_dirs.items()
    }


class _SearchPaths:
    """Turns the folders on a command line back into the originals, in the order that those had."""

    def __init__(self, state: TreeState, linked: Mapping[str, Folder]) -> None:
        self._options, self._linked = state.options, linked
        self._trees = [state.options.output_dir, *state.libraries]
        self._counterpart = Inputs(state.options).layout.counterpart
        self._folder = cache(Folder)  # Equal folders are one object, so that equal paths are equal.

    def of(self, flags: Flags) -> tuple[Folder, ...]:
        given, named = flags.include_dirs, self._options.include_dirs
        originals = list(filter(self._is_original, given))
        system = [folder for folder in filter(self._is_original, flags.system_dirs) if folder not in named]
        hidden = [*named, *(folder.path for folder in self._linked.values())]
        original_of = {
            self._counterpart(folder): folder for folder in (*hidden, *originals) if folder not in system
        }
        path = [
            self._linked.get(f) or self._folder(original_of[f])
            for f in given
            if f in self._linked or f in original_of
        ]
        for at, folder in enumerate(originals):
            is_mirrored = self._counterpart(folder) in given[: given.index(folder)]
            if not is_mirrored:  # The plan could not foresee this folder.
                later = (index for index, each in enumerate(path) if each.path in originals[at:])
                path.insert(next(later, len(path)), self._folder(folder, is_mirrored=False))
        for folder in flags.system_dirs:
            if folder in self._linked:  # This tree's counterpart of it holds only what that one does not.
                same = (index for index, each in enumerate(path) if each.path == self._linked[folder].path)
                path.insert(next(same, len(path)), self._linked[folder])
            elif folder in system and self._counterpart(folder) in given:
                behind = given[given.index(self._counterpart(folder)) :]
                is_early = any(each in original_of for each in behind)
                path.append(self._folder(folder, is_system=True, is_early=is_early))
        quoted = filter(self._is_original, flags.quote_dirs)
        return (*(self._folder(each, is_mirrored=False, is_for_quotes=True) for each in quoted), *path)

    def _is_original(self, folder: str) -> bool:
        """NVIDIA's and AMD's own headers are never a part of the project, however they got on the path."""
        is_generated = any(is_below(folder, top) for top in (*self._trees, str(HEADERS)))
        return not (is_generated or folder in self._options.rocm_includes or is_toolkit_folder(folder))
