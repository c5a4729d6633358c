"""The globs by which CMake notices that a file has been added, renamed or removed."""

import re
from collections.abc import Collection

from ..tree.exclusions import IGNORE_FILE
from ..tree.files import is_below
from ..tree.inputs import Inputs
from ..tree.selection import Selector
from ..tree.walk import Listing
from .plan import Plan


def watch_selection(plan: Plan, inputs: Inputs, selector: Selector) -> None:
    """Makes CMake run again whenever the selection could change."""
    options = inputs.options
    flat, recursive = _globs(selector.listings, selector.suffixes, options.binary_dir)
    for pattern in (*flat, f"{_literal(options.base_dir)}/{IGNORE_FILE}"):
        plan.call("file", "GLOB", "unused", "CONFIGURE_DEPENDS", pattern)
    for pattern in recursive:
        plan.call("file", "GLOB_RECURSE", "unused", "FOLLOW_SYMLINKS", "CONFIGURE_DEPENDS", pattern)
    for folder in options.override_dirs:
        watch_overrides(plan, folder)
    plan.watch_files(*options.rules, *filter(None, [inputs.exclusions.ignore_file]))


def watch_overrides(plan: Plan, folder: str) -> None:
    pattern = f"{_literal(folder)}/[!.]*[!~]"
    plan.call("file", "GLOB_RECURSE", "unused", "FOLLOW_SYMLINKS", "CONFIGURE_DEPENDS", pattern)


def _literal(path: str) -> str:
    """CMake's globs have no escape, but "?" matches the special characters too."""
    return re.sub(r"[][*;]", "?", path)


def _name_patterns(suffixes: Collection[str]) -> list[str]:
    """One pattern for each length of suffix, since CMake walks the folder once for each pattern."""
    by_length: dict[int, list[str]] = {}
    for suffix in suffixes:
        by_length.setdefault(min(len(suffix), 5), []).append(suffix[1:])
    patterns = []
    for length, group in sorted(by_length.items()):
        columns = ("".join(column) for column in zip(*group, strict=False))
        classes = "".join(f"[{''.join(sorted(set(column + column.upper())))}]" for column in columns)
        patterns.append(f"*.{classes}{'*' * (length == 5)}")
    return patterns


def _globs(
    listings: dict[str, Listing], suffixes: Collection[str], binary_dir: str
) -> tuple[list[str], list[str]]:
    """The flat and the recursive globs. None reaches into a folder that a build writes to."""
    flat, recursive = [], []
    names = _name_patterns(suffixes)
    for top, listing in listings.items():
        if is_below(top, binary_dir) and (not listing.folders or listing.generated):
            continue
        mixed = {folder for folder in listing.folders if any(is_below(g, folder) for g in listing.generated)}
        # A folder around a build folder is listed whole, so that a new folder in it is noticed too.
        flat += [f"{_literal(folder)}/[!.]*" for folder in mixed]
        pure = (folder for folder in listing.folders or [top] if folder not in mixed)
        tops = [folder for folder in pure if folder == top or folder.rpartition("/")[0] in mixed]
        recursive += [f"{_literal(folder)}/{name}" for folder in tops for name in names]
    return sorted(set(flat)), sorted(set(recursive))
