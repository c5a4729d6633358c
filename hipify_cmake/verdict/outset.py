"""What the preprocessor has before it reads the first line of a unit or a header."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..translate import macros
from ..tree.generate import Tree
from .macro_table import Known
from .outline import Definition, Undefinition, definition_of_option
from .outside import SYSTEM_FOLDERS, Outside
from .predefined import ONLY_OF_COMPILERS, compiler_folders, macros_of_compiler, macros_of_standard
from .project import Unit


@dataclass
class Outset:
    # For each pass of the compiler, its own macros.
    worlds: dict[int, dict[bytes, Known]]
    # The command's -D and -U.
    options: list[Definition | Undefinition]
    outside: Outside
    # Whether something that is not followed may define a macro.
    may_be_foreign: Callable[[bytes], bool]
    # Whether a header that is not found here may be there when the unit is compiled.
    may_appear: Callable[[str], bool] = bool


def outset_in_build(unit: Unit, tree: Tree, is_generated: Callable[[str], bool]) -> Outset:
    outside = Outside(tree.inputs.table, [*unit.include_dirs, *compiler_folders(unit.command[0])])
    predefined = macros_of_compiler(unit, tree.inputs.rocm.include_dirs)

    def may_be_foreign(name: bytes) -> bool:
        return not (predefined and ONLY_OF_COMPILERS.match(name)) and outside.may_define(name)

    return Outset(
        _worlds(unit, tree, predefined),
        _options(unit.values_of("-D", "-U")),
        outside,
        may_be_foreign,
        is_generated,
    )


def outset_without_command(unit: Unit, tree: Tree, standard: int) -> Outset:
    outside, worlds = _installed(tree), _worlds(unit, tree, macros_of_standard(unit, standard))
    return Outset(worlds, _options_of(tree), outside, outside.may_define)


def outset_of_lone_header(tree: Tree, is_of_tree: Callable[[bytes], bool]) -> Outset:
    """Its includer is unknown: it may be any kind of unit, and have any macro that the tree defines."""
    outside = _installed(tree)
    worlds = dict(enumerate(macros.worlds(tree.inputs.settings)[: macros.NVIDIA_DEVICE]))
    return Outset(
        worlds, _options_of(tree), outside, lambda name: is_of_tree(name) or outside.may_define(name)
    )


def _installed(tree: Tree) -> Outside:
    return Outside(tree.inputs.table, [*tree.inputs.rocm.include_dirs, *SYSTEM_FOLDERS])


def _worlds(unit: Unit, tree: Tree, predefined: dict[bytes, Known]) -> dict[int, dict[bytes, Known]]:
    passes = (macros.AMD_DEVICE, macros.AMD_HOST) if unit.is_hip else (macros.AMD_HOST_COMPILER,)
    worlds = macros.worlds(tree.inputs.settings)
    return {number: worlds[number] | predefined for number in passes}


def _options_of(tree: Tree) -> list[Definition | Undefinition]:
    return _options(("-D", definition) for definition in tree.options.definitions)


def _options(given: Iterable[tuple[str, str]]) -> list[Definition | Undefinition]:
    steps = (
        definition_of_option(value) if option == "-D" else Undefinition(os.fsencode(value))
        for option, value in given
    )
    return list(filter(None, steps))
