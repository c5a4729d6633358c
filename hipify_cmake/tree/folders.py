"""Looks for files in the original folders, and remembers which folders it has listed."""

import os
from functools import cache

from ..options import Options
from .files import is_below, is_header, suffix
from .layout import Layout
from .walk import walk

# A larger folder is not translated whole for one computed include. The compiler then takes its originals.
MOST_HEADERS = 2000


class Folders:
    def __init__(self, options: Options, layout: Layout) -> None:
        self._options, self._layout = options, layout
        # The names in each folder that was searched. A new file there may change what an include means.
        self.listings: dict[str, frozenset[str]] = {}
        self._plain_folder = cache(_plain_folder)

    def find(self, root: str, name: str) -> str | None:
        first = name.partition("/")[0]
        if first not in ("", ".", "..") and first not in self._names_in(root):
            return None
        path = os.path.join(root, name)
        if "/" in name:
            folder, _, file = path.rpartition("/")
            folder = self._plain_folder(folder or "/")
            if file not in self._names_in(folder):
                return None
            path = os.path.join(folder, file)
        if is_below(path, self._options.output_dir) or (not first and not self._layout.is_in_base(path)):
            return None
        return path if os.path.isfile(path) else None

    def headers_below(self, top: str) -> list[str]:
        """What a computed include may name. Builds keep adding to their folders, so those offer nothing."""
        options = self._options
        if not os.path.isdir(top) or self.is_written_by_builds(top):
            return []
        skipped = {options.output_dir, *options.override_dirs, options.binary_dir, *options.skipped_dirs}
        listing = walk(top, skipped, lambda folder: os.access(folder, os.R_OK))
        headers = [path for path in listing.files if is_header(path) or suffix(path) == ".def"]
        if len(headers) > MOST_HEADERS:
            return []
        self.listings.update(listing.folders)
        return headers

    def is_written_by_builds(self, folder: str) -> bool:
        base, build = self._options.base_dir, self._options.binary_dir
        if not is_below(folder, build) or (folder.startswith(f"{build}/_deps/") and "-src/" in f"{folder}/"):
            return False
        # Fetched projects lie in the build folder, but no build writes to them.
        is_fetched = is_below(base, build) and is_below(folder, base)
        return not is_fetched or os.path.isdir(f"{base}/CMakeFiles")

    def _names_in(self, folder: str) -> frozenset[str]:
        if folder not in self.listings:
            try:
                self.listings[folder] = frozenset(os.listdir(folder))
            except (OSError, ValueError):
                self.listings[folder] = frozenset()
        return self.listings[folder]


def _plain_folder(path: str) -> str:
    """The folder without "..", as the system resolves it, and without rounds through a loop of links."""
    plain = os.path.normpath(path)
    real = os.path.realpath(path)
    if real == plain:
        return plain
    if os.path.realpath(plain) != real:
        return real
    shortest, above = plain, os.path.dirname(plain)
    while above != "/" and above != "//":
        if os.path.realpath(above) == real:
            shortest = above
        above = os.path.dirname(above)
    return shortest
