"""What is judged: translated trees, and the units that are compiled from them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..tree.generate import Tree


@dataclass(frozen=True)
class Unit:
    """`source` is the user's file. `command` is empty where nothing is known of a compiler."""

    source: str
    is_hip: bool
    target: str = ""
    directory: str = "/"
    command: tuple[str, ...] = ()

    @property
    def is_c(self) -> bool:
        return not self.is_hip and self.source.endswith(".c")

    def values_of(self, *options: str) -> Iterator[tuple[str, str]]:
        """Each of these options in the command, with its value."""
        words = iter(self.command)
        for word in words:
            if option := next(filter(word.startswith, options), None):
                yield option, word[len(option) :] or next(words, "")

    @cached_property
    def include_dirs(self) -> list[str]:
        named = self.values_of("-I", "-iquote", "-isystem", "-idirafter")
        return [os.path.normpath(os.path.join(self.directory, folder)) for _, folder in named]


@dataclass
class Target:
    """`folder` is where the units' commands expect the tree."""

    tree: Tree
    units: list[Unit]
    folder: str

    @cached_property
    def originals(self) -> dict[str, str]:
        """For each translated file, the user's."""
        return {f"{self.folder}/{name}": record.source for name, record in self.tree.records.items()}


@dataclass
class Project:
    """A folder's one tree, or with a `build_dir` those of a configured build."""

    source_dir: str
    targets: list[Target]
    build_dir: str = ""
    # Whether the torch profile was chosen without the user's asking.
    has_chosen_profile: bool = False
    # The sources that the build has yet to generate.
    unmade: Sequence[str] = ()
    # The C++ standard of a folder's units. A build has it in their commands.
    standard: int = 0

    @property
    def units(self) -> list[Unit]:
        return [unit for target in self.targets for unit in target.units]


# Translates a project: into a scratch folder if one is named, and with other bytes for some sources.
Loader = Callable[[str, Mapping[str, bytes]], Project]
