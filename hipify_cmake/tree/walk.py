"""Lists the files below a folder, without build folders and generated trees."""

import os
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from ..errors import UserError
from .files import is_below

MANIFEST = ".hipify-manifest.json"
STAGING = ".hipify-staging"
_NEVER = frozenset((".git", ".hg", ".svn", "CMakeFiles", STAGING))
# A folder that holds one of these was made by a tool.
_SIGNS = frozenset(("CMakeCache.txt", "pyvenv.cfg", MANIFEST, STAGING))


@dataclass
class Listing:
    files: list[str] = field(default_factory=list)
    # Each with the names in it.
    folders: dict[str, frozenset[str]] = field(default_factory=dict)
    # Folders whose contents change as tools run, so that they cannot be watched.
    generated: list[str] = field(default_factory=list)


def walk(top: str, skipped: Collection[str], enters: Callable[[str], bool] | None = None) -> Listing:
    """Linked folders come last and each folder is entered once, which ends loops and avoids doubles."""
    listing, seen = Listing(), set()
    pending = [top]
    links: list[str] = []
    while pending or links:
        folder = pending.pop() if pending else links.pop(0)
        try:
            status = os.stat(folder)
            if (status.st_dev, status.st_ino) in seen:
                continue
            seen.add((status.st_dev, status.st_ino))
            with os.scandir(folder) as scan:
                entries = {entry.name: entry for entry in scan}
        except OSError as error:
            raise UserError(
                f"{folder}: cannot list this folder: {error.strerror}. Mend or exclude it."
            ) from None
        if folder != top and not _SIGNS.isdisjoint(entries):
            listing.generated.append(folder)
            continue
        listing.folders[folder] = frozenset(entries)
        for name, entry in sorted(entries.items()):
            if not (os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()):
                if not name.startswith(("._", ".#")):  # macOS's attribute files and Emacs's locks
                    listing.files.append(entry.path)
            elif name in _NEVER or entry.path in skipped:
                listing.generated.append(entry.path)
            elif enters is None or enters(entry.path):
                if not entry.is_symlink():
                    pending.append(entry.path)
                elif not is_below(os.path.realpath(top), os.path.realpath(entry.path)):
                    links.append(entry.path)
    listing.files.sort()
    return listing
