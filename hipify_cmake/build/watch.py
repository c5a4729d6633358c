"""The globs by which CMake notices that a file has been added, renamed or removed."""

from __future__ import annotations

import re

from ..tree.files import is_below

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

    from ..tree.walk import Listing


def literal(path: str) -> str:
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


def globs(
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
        flat += [f"{literal(folder)}/[!.]*" for folder in mixed]
        tops = [
            f
            for f in listing.folders or [top]
            if f not in mixed and (f == top or f.rpartition("/")[0] in mixed)
        ]
        recursive += [f"{literal(folder)}/{name}" for folder in tops for name in names]
    return sorted(set(flat)), sorted(set(recursive))
