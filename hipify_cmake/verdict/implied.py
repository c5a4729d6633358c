"""What a tree's own includes imply, where there is no build to name the include folders and the units."""

from __future__ import annotations

import os
from collections.abc import Iterator

from ..translate.result import IN_TREE, SURELY
from ..tree.files import UNIT_SUFFIXES, suffix
from ..tree.generate import Tree
from .outside import is_of_system


def lacking_folders(tree: Tree) -> list[str]:
    """Those without which an include misses the one file of the tree that has its name.

    A folder that would hide a header of the system is for another platform.
    """
    by_name: dict[str, list[str]] = {}
    for record in tree.records.values():
        by_name.setdefault(os.path.basename(record.source), []).append(record.source)
    absent = absent_headers(tree)
    foreign = {name for name in absent if tree.inputs.is_toolkit_header(name) or is_of_system(name)}
    folders = set()
    for name in absent - foreign:
        paths = [path for path in by_name.get(os.path.basename(name), ()) if path.endswith(f"/{name}")]
        if len(paths) == 1:
            folders.add(paths[0].removesuffix(f"/{name}"))
    return sorted(each for each in folders if not any(os.path.isfile(f"{each}/{name}") for name in foreign))


def used_folders(tree: Tree) -> Iterator[str]:
    """Those through which an include found its header."""
    for record in tree.records.values():
        for name, quoted, certainty, (where, _, found) in record.includes:
            is_beside = quoted and found == f"{os.path.dirname(record.source)}/{name}"
            if where == IN_TREE and certainty and not is_beside and found.endswith(f"/{name}"):
                yield found.removesuffix(f"/{name}")


def included_sources(tree: Tree) -> set[str]:
    """The files that are named like units, but that a unit surely includes."""
    units = {name for name in tree.selection.selected if suffix(name) in UNIT_SUFFIXES}
    named = {found for record in tree.records.values() for *_, (_, _, found) in record.includes}
    return {
        tree.records[name].source
        for name in units
        if tree.records[name].source in named
        and (tree.graph.reaching([name], SURELY) & units) - tree.graph.reached_from([name], SURELY)
    }


def absent_headers(tree: Tree) -> set[str]:
    """The names of the includes that lead to no file of the tree."""
    return {name for each in tree.records.values() for name in (*each.absent_angled, *each.absent_quoted)}
