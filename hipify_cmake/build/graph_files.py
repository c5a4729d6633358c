"""The files by which Ninja and Make learn what a tree depends on, and what has changed in it."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..tree.files import is_below, write_if_changed
from ..tree.generate import Tree
from ..tree.graph import UNKNOWN
from .state import UNDECLARED_STAMP, TreeState

_LONG_AGO = (1_000_000_000, 1_000_000_000)


def public_twins(tree: Tree) -> set[str]:
    """Those that a consumer can include by name."""
    folders = [f"/{folder}" for folder in tree.selection.include_dirs]
    return {twin for twin in tree.records if any(is_below(f"/{twin}", folder) for folder in folders)}


def announce_changes(state: TreeState, tree: Tree, to_all: bool = False) -> None:
    """Touch the declared twins behind which something has changed that the build tool cannot see.

    After a command, Ninja looks again only at the outputs that CMake has declared. And no compiler's depfile
    tells that a name now leads to another file.
    """
    declared = set(tree.selection.twins())
    unseen = tree.redirected | (set() if state.make_memory else tree.written - declared)
    reaching = tree.graph.reaching(unseen, UNKNOWN, stops=declared)
    touched = (declared & tree.records.keys() if to_all else declared & reaching) - tree.written
    for twin in touched:
        os.utime(f"{tree.options.output_dir}/{twin}")
    if touched:  # A twin that is newer than the manifest counts as edited.
        os.utime(tree.options.manifest_path)
    stamp, behind = Path(state.path(UNDECLARED_STAMP)), (reaching | tree.written) - declared
    if not stamp.exists() or (behind and not behind.isdisjoint(public_twins(tree))):
        stamp.touch()


def settled_folders(top: str, twins: Iterable[str], others: Iterable[str] = ()) -> set[str]:
    """The folders of a tree, with an old time: deleting a twin then makes the step run again.

    The twins themselves must stay out of the depfile. Once one is a declared output, Ninja would see a cycle.
    """
    folders = {top, *others, *(f"{top}/{twin}".rpartition("/")[0] for twin in twins)}
    for folder in folders:  # Some exist only to be searched.
        os.makedirs(folder, exist_ok=True)
    for folder in folders:
        os.utime(folder, _LONG_AGO)
    return folders


def write_depfile(state: TreeState, tree: Tree, others: Iterable[str]) -> set[str]:
    """Returns the paths in it."""
    options = tree.options
    searched = {
        folder if names else _existing_folder(folder) for folder, names in tree.folders.listings.items()
    }
    paths = {folder for folder in searched if not tree.folders.is_written_by_builds(folder)}
    counterparts = [
        tree.inputs.layout.counterpart(f.path) for p in tree.search.paths for f in p if f.is_mirrored
    ]
    paths |= settled_folders(options.output_dir, tree.records, counterparts)
    paths.update(tree.scanned, (record.source for record in tree.records.values()))
    paths.update(others, options.rules, tree.inputs.hook_files, tree.inputs.tool_paths)
    text = (
        escape_for_make(state.stamp)
        + ":"
        + "".join(f" \\\n  {escape_for_make(path)}" for path in sorted(paths))
        + "\n"
    )
    if write_if_changed(state.depfile, os.fsencode(text)) and state.make_memory:
        # Make's generator only ever adds to what it has seen.
        Path(state.make_memory).unlink(missing_ok=True)
    return paths


def _existing_folder(folder: str) -> str:
    while folder != "/" and not os.path.isdir(folder):
        folder = os.path.dirname(folder)
    return folder


def escape_for_make(path: str) -> str:
    return path.replace(" ", "\\ ").replace("#", "\\#").replace("$", "$$")
