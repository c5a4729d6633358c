"""Fails a build in which one unit can reach two translations of one header."""

import json
from pathlib import Path

from ..errors import UserError
from ..tree.files import UNIT_SUFFIXES, is_below, suffix, write_if_changed
from ..tree.generate import Tree
from .compile_commands import read_flags
from .graph_files import public_twins
from .state import HEADER_LIST, TreeState


def write_header_list(state: TreeState, tree: Tree) -> None:
    """Each header, what it became, and whether a consumer can reach it."""
    headers = []
    if tree.options.is_shared:
        units = {twin for twin in tree.selection.selected if suffix(twin) in UNIT_SUFFIXES}
        public = tree.graph.reached_from(public_twins(tree) - units)
        for twin in sorted((tree.records.keys() - units | public) - tree.selection.forwarded.keys()):
            record = tree.records[twin]
            headers.append((record.identity, record.meaning, twin in public))
    write_if_changed(state.path(HEADER_LIST), json.dumps(headers).encode())


def compare(target: str, stamp: str, *state_dirs: str) -> None:
    states = list(map(TreeState.load, state_dirs))
    # Only the commands tell which of the links in generator expressions hold.
    for flags in read_flags(states[0].options.binary_dir, target):
        folders = (*flags.include_dirs, *flags.system_dirs)
        seen = [
            s for s in states if s.target == target or any(is_below(f, s.options.output_dir) for f in folders)
        ]
        _compare(target, seen)
    Path(stamp).touch()


def _compare(target: str, states: list[TreeState]) -> None:
    known: dict[str, tuple[int, str]] = {}
    for state in states:
        for header, meaning, is_public in json.loads(Path(state.path(HEADER_LIST)).read_bytes()):
            if not (is_public or state.target == target):
                continue
            first_meaning, first = known.setdefault(header, (meaning, state.target))
            if first_meaning != meaning:
                raise UserError(
                    f"{target} sees conflicting translations of one header:\n {header}\n"
                    f"{first} and {state.target} translate it differently. Give both the same RULES, "
                    "HOOKS, OVERRIDE_DIR, BLAS and WARP_SIZE, or keep the header out of their public headers."
                )
