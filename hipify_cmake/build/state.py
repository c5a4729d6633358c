"""What a configure leaves in the build folder for the steps that run later."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError
from ..options import Options
from ..tree.files import write_if_changed
from ..tree.selection import Selection

LINKER_SCRIPT, HEADER_LIST = "libraries.ld", "headers.json"
# Touched when a public header changes whose twin is no declared output.
UNDECLARED_STAMP = "undeclared.stamp"
_INDEX = "CMakeFiles/hipify/trees.json"


def standard_file(state_dir: str, language: str) -> str:
    """The compiler reads its last options from this file."""
    return f"{state_dir}/standard.{language}"


@dataclass(frozen=True)
class TreeState:
    folder: str
    name: str
    target: str
    options: Options
    selection: Selection
    # Whether the tree holds all units of its target.
    is_whole: bool
    # The folder that gets a copy of the tree, if any.
    published: str
    werror: bool
    # The file of each installed library, which is empty for one of headers; None where nothing is linked.
    installed: dict[str, str] | None
    # The languages that have a `standard_file`.
    old_languages: list[str]
    # The state folder of each tree that offers headers, by its output folder.
    libraries: dict[str, str]
    # Where Make's generator keeps the dependencies that it has seen; empty for Ninja.
    make_memory: str

    @classmethod
    def load(cls, folder: str) -> TreeState:
        values = json.loads(Path(folder, "tree.json").read_bytes())
        options, selection = Options.from_json(values.pop("options")), Selection(**values.pop("selection"))
        return cls(**values, options=options, selection=selection)

    def save(self) -> None:
        write_if_changed(self.file, json.dumps(vars(self), default=vars).encode())

    def path(self, name: str) -> str:
        return f"{self.folder}/{name}"

    @property
    def file(self) -> str:
        return self.path("tree.json")

    @property
    def stamp(self) -> str:
        return self.path("translated")

    @property
    def depfile(self) -> str:
        return self.path("translated.d")


def save_index(binary_dir: str, state_dirs: list[str]) -> None:
    write_if_changed(f"{binary_dir}/{_INDEX}", json.dumps(state_dirs).encode())


def load_states(binary_dir: str) -> list[TreeState]:
    index = Path(binary_dir, _INDEX)
    if not index.is_file():
        raise UserError(
            f"{binary_dir}: this folder holds no build that this release of hipify-cmake has configured. "
            "Configure it, with `hipify-cmake configure` or with cmake."
        )
    return list(map(TreeState.load, json.loads(index.read_bytes())))
