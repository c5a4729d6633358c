"""Finds the file that an include means, and the name under which the compiler will find its twin."""

from __future__ import annotations

import os

from ..translate.result import ELSEWHERE, EXCLUDED, IN_LINKED_TREE, IN_TREE
from .files import is_below

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..translate.result import Resolution
    from .exclusions import Exclusions
    from .layout import Layout
    from .manifest import Record
    from .request import Request
    from .selection import Plan

_NOT_FOUND = (ELSEWHERE, "", "")


class LinkedFolder:
    """A public include folder of another target: its original, its twin, and that tree's public headers."""

    def __init__(self, original: str, twin: str, public: dict[str, str]) -> None:
        self.original, self.twin, self.public = original, twin, public


class Resolver:
    def __init__(
        self,
        request: Request,
        layout: Layout,
        plan: Plan,
        exclusions: Exclusions,
        linked: dict[str, LinkedFolder],
        is_toolkit_header: Callable[[str], bool],
    ) -> None:
        self._request, self._layout, self._plan, self._exclusions = request, layout, plan, exclusions
        self._linked, self._is_toolkit_header = linked, is_toolkit_header
        self._planned, self._selected = set(plan.twins()), set(plan.selected.values())
        self._public_folders = [(folder, twin) for twin, folder in plan.include_dirs.items()]
        self._known: dict[tuple[str, str, bool], Resolution] = {}
        # What a name in angle brackets does not find from one file, it finds from none.
        self._absent_everywhere: set[str] = set()
        # The names in each folder that was searched. A new file there may change what an include means.
        self.listings: dict[str, frozenset[str]] = {}
        # Most includes name no file of the project, which these two tell without a search.
        self._finds_only_originals = not (plan.overrides or request.rules)
        roots = [linked[path].original if path in linked else path for path in request.search_dirs]
        roots += [*plan.include_dirs.values(), *request.guessed_dirs]
        self._top_names = frozenset().union(*map(self._names_in, roots))

    def resolve(self, includer: str, name: str, quoted: bool) -> Resolution:
        folder = includer.rpartition("/")[0]
        is_plain = self._finds_only_originals and "/" not in name and "\\" not in name
        if (
            is_plain
            and name not in self._top_names
            and not (quoted and name in self._names_in(folder or "/"))
        ):
            return _NOT_FOUND
        key = (folder, name, quoted)
        resolution = self._known.get(key)
        if resolution is None:
            resolution = self._known[key] = self._search(includer, name, quoted) if name else _NOT_FOUND
        # A header that is named like the toolkit's and includes that name means the toolkit's.
        return _NOT_FOUND if resolution[2] == includer and self._is_toolkit_header(name) else resolution

    def agrees_with(self, record: Record) -> bool:
        """Whether each include of a file still leads where it did."""
        source = record.source
        for name, quoted, _, found in record.includes:
            if self.resolve(source, name, quoted) != tuple(found):
                return False
        for name in record.absent_quoted:
            if self.resolve(source, name, True) is not _NOT_FOUND:
                return False
        for name in record.absent_angled:
            if name not in self._absent_everywhere:
                if self.resolve(source, name, False) is not _NOT_FOUND:
                    return False
                if self._known.get((source.rpartition("/")[0], name, False), _NOT_FOUND) is _NOT_FOUND:
                    self._absent_everywhere.add(name)
        return True

    def _search(self, includer: str, name: str, quoted: bool) -> Resolution:
        folder = includer.rpartition("/")[0] or "/"
        # The commonest case. Without rules and overrides, neighbours have neighbouring twins.
        is_neighbour = quoted and self._finds_only_originals and name in self._names_in(folder)
        if is_neighbour and f"{folder}/{name}" in self._selected:
            return (IN_TREE, "", f"{folder}/{name}")
        beside = self._layout.twin(includer).rpartition("/")[0]
        written = name.replace("\\", "/")
        # Each original folder, with the folder of the tree that the compiler searches in its place.
        roots: list[tuple[str, str | None]] = [(folder, beside)] if quoted else []
        roots += self._public_folders
        roots += [(path, None) for path in self._request.search_dirs]
        for root, twin_root in roots:
            if root in self._linked:
                if resolution := self._in_linked(self._linked[root], written, quoted):
                    return resolution
                root = self._linked[root].original
            source = self._find(root, written)
            if source is None and twin_root is not None:
                source = self._find_by_twin(twin_root, written)
            elif source is None and self._layout.is_in_base(root + "/"):
                source = self._find_by_twin(self._layout.twin_folder(root), written)
            if source is not None:
                return self._found(source, name, quoted, twin_root, beside)
        for root in self._request.guessed_dirs:
            if (source := self._find(root, written)) and (quoted or not self._is_toolkit_header(name)):
                return self._found(source, name, quoted, self._layout.twin_folder(root), beside)
        return _NOT_FOUND

    def _found(self, source: str, name: str, quoted: bool, twin_root: str | None, beside: str) -> Resolution:
        twin = self._layout.twin(source)
        if twin in self._plan.overrides:
            source = self._plan.overrides[twin]
        elif twin not in self._planned and source in self._exclusions:
            return (EXCLUDED, "", source)
        if twin_root is not None and is_below(f"/{twin}", f"/{twin_root}"):
            wanted = twin[len(twin_root) :].lstrip("/")
        else:
            wanted = os.path.relpath(f"/{twin}", f"/{beside}")
            if twin_root is None or not _leads_to(twin_root, name, twin):
                return (IN_TREE, "" if quoted and wanted == name else f'"{wanted}"', source)
        if twin_root is not None and _leads_to(twin_root, name, twin):
            return (IN_TREE, "", source)
        return (IN_TREE, f'"{wanted}"' if quoted else f"<{wanted}>", source)

    def _in_linked(self, folder: LinkedFolder, name: str, quoted: bool) -> Resolution | None:
        """Another target's public header stays that target's: its rules and overrides hold."""
        source = self._find(folder.original, name)
        if source not in folder.public:
            return None
        twin = folder.public[source]
        wanted = twin[len(folder.twin) :].lstrip("/") if is_below(f"/{twin}", f"/{folder.twin}") else name
        return (IN_LINKED_TREE, "" if wanted == name else f'"{wanted}"' if quoted else f"<{wanted}>", source)

    def _names_in(self, folder: str) -> frozenset[str]:
        if folder not in self.listings:
            try:
                self.listings[folder] = frozenset(os.listdir(folder))
            except (OSError, ValueError):
                self.listings[folder] = frozenset()
        return self.listings[folder]

    def _find(self, root: str, name: str) -> str | None:
        first = name.partition("/")[0]
        if first not in ("", ".", "..") and first not in self._names_in(root):
            return None
        path = os.path.join(root, name)
        if "/" in name:
            folder, _, file = path.rpartition("/")
            folder = _plain_folder(folder or "/")
            if file not in self._names_in(folder):
                return None
            path = os.path.join(folder, file)
        if is_below(path, self._request.output_dir) or (not first and not self._layout.is_in_base(path)):
            return None
        return path if os.path.isfile(path) else None

    def _find_by_twin(self, twin_root: str, name: str) -> str | None:
        """Overrides, and includes that rules have rewritten, name paths of the generated tree."""
        if self._finds_only_originals:
            return None
        twin = os.path.normpath(os.path.join(twin_root, name))
        if twin.startswith(("../", "/")):
            return None
        known = self._plan.overrides.get(twin) or self._plan.selected.get(twin)
        return known or next(iter(self._layout.sources_of(twin)), None)


def _leads_to(twin_root: str, name: str, twin: str) -> bool:
    """Whether the name works as it is. A ".." after a folder needs that folder, which the tree may lack."""
    if "\\" in name or "/../" in name.lstrip("./"):
        return False
    return os.path.normpath(os.path.join(twin_root, name)) == twin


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
