"""Finds every file that an include can lead to. The tree holds them all, and the compiler chooses.

An include line changes only where its name would not lead to the twin: under [paths] rules, above BASE_DIR,
or through a folder whose counterpart the compiler does not search.
"""

import os
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..options import Folder
from ..translate.result import ELSEWHERE, EXCLUDED, IN_LINKED_TREE, IN_TREE, MAYBE, NEVER, SURELY, Resolution
from .files import is_below
from .folders import Folders
from .inputs import Inputs
from .selection import Selection

NOT_FOUND = (ELSEWHERE, "", "")


class Reached(NamedTuple):
    # The twin; or the source, for a file that is only scanned.
    node: str
    source: str
    # How sure it is that the include means this file.
    certainty: int
    # The folder through which a scanned file was reached.
    owner: Folder | None = None


class Found(NamedTuple):
    resolution: Resolution = NOT_FOUND
    files: tuple[Reached, ...] = ()


class _Hit(NamedTuple):
    folder: Folder
    source: str
    is_first: bool


class Search:
    """`with_cuda` are the SYSTEM folders whose files are translated. Those of the others are only scanned."""

    def __init__(
        self, inputs: Inputs, selection: Selection, folders: Folders, with_cuda: Collection[str] = ()
    ) -> None:
        self._inputs, self._layout, self._selection = inputs, inputs.layout, selection
        self._folders, self._with_cuda, options = folders, with_cuda, inputs.options
        self.paths = options.search_paths or (tuple(map(Folder, options.include_dirs)),)
        self._planned = set(selection.twins())
        self._finds_only_originals = not (selection.overrides or options.rules)
        self._found: dict[tuple[str, str, bool, Folder | None], Found] = {}
        self._hits_of = cache(self._find_hits)

    def find(self, includer: str, name: str, quoted: bool, owner: Folder | None = None) -> Found:
        """`owner` is that of an includer which is only scanned."""
        key = (includer.rpartition("/")[0], name, quoted, owner)
        found = self._found.get(key)
        if found is None:
            found = self._found[key] = self._find(includer, name, quoted, owner) if name else Found()
        # A header that is named like the toolkit's and includes that name means the toolkit's.
        if found.resolution[2] == includer and self._inputs.is_toolkit_header(name):
            return Found(NOT_FOUND, found.files)
        return found

    def find_next(self, name: str) -> list[Reached]:
        return [file for hit in self._hits_of(name) if (file := self.reach(hit.source, MAYBE, hit.folder))]

    def dead_ends(self, source: str, names: Iterable[str]) -> list[str]:
        """The names for which nothing comes after a file. A consumer may have more folders than the tree."""
        others = self._inputs.options.toolchain_dirs

        def is_last(name: str) -> bool:
            orders = ([*(folder.path for folder in path), *others] for path in self.paths)
            found = [[self._folders.find(folder, name) for folder in order] for order in orders]
            rests = [files[files.index(source) :] for files in found if source in files]
            return bool(rests) and all(set(rest) <= {source, None} for rest in rests)

        return list(filter(is_last, names)) if others and source not in self._selection.public else []

    def reach(self, source: str, certainty: int, folder: Folder | None = None) -> Reached | None:
        """What stands for a file that was found in a folder; None if it is excluded."""
        if folder and folder.linked:
            source = folder.linked.headers.get(source, ("", source))[1]
        if folder and self.is_scanned(folder):
            return Reached(source, source, min(certainty, MAYBE), folder)
        twin = self._layout.twin(source)
        if twin in self._selection.overrides:
            source = self._selection.overrides[twin]
        elif successor := self._successor(source, twin):
            source = successor
        elif twin not in self._planned and source in self._inputs.exclusions:
            return None
        return Reached(twin, source, min(certainty, MAYBE) if folder and folder.is_system else certainty)

    def _successor(self, source: str, twin: str) -> str | None:
        """The file that [paths] rules move to the place of an excluded one."""
        exclusions = self._inputs.exclusions
        if not self._inputs.rules.paths or source not in exclusions:
            return None
        return next((other for other in self._layout.sources_of(twin) if other not in exclusions), None)

    def is_scanned(self, folder: Folder) -> bool:
        return bool(folder.linked) or (folder.is_system and folder.path not in self._with_cuda)

    def is_linked(self, source: str) -> bool:
        return any(source in folder.linked.headers for path in self.paths for folder in path if folder.linked)

    def _find(self, includer: str, name: str, quoted: bool, owner: Folder | None) -> Found:
        here, written = includer.rpartition("/")[0] or "/", name.replace("\\", "/")
        if owner and quoted and (source := self._folders.find(here, written)):
            return Found(NOT_FOUND, tuple(filter(None, [self.reach(source, MAYBE, owner)])))
        beside = "" if owner else self._layout.twin(includer).rpartition("/")[0]
        if quoted and not owner and (source := self._in_folder(here, beside, written)):
            return self._own(source, name, quoted, beside, beside)
        hits = self._hits_of(written, quoted)
        reached = (self.reach(hit.source, SURELY if hit.is_first else NEVER, hit.folder) for hit in hits)
        files = tuple(filter(None, reached))
        if hits and not owner and not hits[0].folder.is_system:
            first, *rest = hits
            # CMake hides that a PRIVATE folder is SYSTEM, so its counterpart may stand too early.
            is_hidden = any(hit.folder.is_early and not self.is_scanned(hit.folder) for hit in rest)
            if is_hidden and not any(hit.is_first for hit in rest):
                first = first._replace(folder=replace(first.folder, is_mirrored=False))
            return Found(self._resolve(first, name, quoted, beside), files)
        for root in () if hits else self._inputs.options.guessed_dirs:
            source = self._folders.find(root, written)
            if source and (quoted or not self._inputs.is_toolkit_header(name)):
                return self._own(source, name, quoted, self._layout.twin_folder(root), beside)
        return Found(NOT_FOUND, files)

    def _find_hits(self, name: str, quoted: bool = True) -> list[_Hit]:
        hits: dict[str, _Hit] = {}
        for path in self.paths:
            is_first = True
            for folder in (folder for folder in path if quoted or not folder.is_for_quotes):
                source = self._in_include_folder(folder, name)
                if source and (is_first or (source not in hits and folder.is_mirrored)):
                    known = hits[source].folder if source in hits and folder.is_mirrored else folder
                    hits[source], is_first = _Hit(known, source, is_first), False
        return list(hits.values())

    def _in_include_folder(self, folder: Folder, name: str) -> str | None:
        if folder.linked:
            source = self._folders.find(folder.path, name)
            return source if source in folder.linked.headers else None
        if folder.is_system:  # NVIDIA's own headers may lie there, which the tables replace.
            source = self._folders.find(folder.path, name)
            return source if source and not self._inputs.is_toolkit_header(name) else None
        return self._in_folder(folder.path, None, name)

    def _in_folder(self, folder: str, counterpart: str | None, name: str) -> str | None:
        """Overrides, and includes that rules have rewritten, name paths of the generated tree."""
        source = self._folders.find(folder, name)
        if source or self._finds_only_originals:
            return source
        counterpart = self._layout.twin_folder(folder) if counterpart is None else counterpart
        twin = os.path.normpath(os.path.join(counterpart, name))
        if twin.startswith(("../", "/")):
            return None
        known = self._selection.overrides.get(twin) or self._selection.selected.get(twin)
        return known or next(iter(self._layout.sources_of(twin)), None)

    def _resolve(self, hit: _Hit, name: str, quoted: bool, beside: str) -> Resolution:
        if linked := hit.folder.linked:  # It stays that target's header: its rules and overrides hold.
            wanted = _name_in(linked.counterpart, linked.headers[hit.source][0]) or name
            return (IN_LINKED_TREE, "" if wanted == name else _delimited(wanted, quoted), hit.source)
        counterpart = self._layout.twin_folder(hit.folder.path) if hit.folder.is_mirrored else None
        return self._own(hit.source, name, quoted, counterpart, beside).resolution

    def _own(self, source: str, name: str, quoted: bool, counterpart: str | None, beside: str) -> Found:
        file = self.reach(source, SURELY)
        if file is None:
            return Found((EXCLUDED, "", source))
        if counterpart is not None and _leads_to(counterpart, name, file.node):
            new_name = ""
        elif counterpart is not None and (wanted := _name_in(counterpart, file.node)):
            new_name = _delimited(wanted, quoted)
        else:
            wanted = os.path.relpath(f"/{file.node}", f"/{beside}")
            new_name = "" if quoted and wanted == name else f'"{wanted}"'
        return Found((IN_TREE, new_name, file.source), (file,))


def _name_in(counterpart: str, twin: str) -> str:
    return twin[len(counterpart) :].lstrip("/") if is_below(f"/{twin}", f"/{counterpart}") else ""


def _delimited(name: str, quoted: bool) -> str:
    return f'"{name}"' if quoted else f"<{name}>"


def _leads_to(counterpart: str, name: str, twin: str) -> bool:
    """Whether the name works as it is. A ".." after a folder needs that folder, which the tree may lack."""
    if "\\" in name or "/../" in name.lstrip("./"):
        return False
    return os.path.normpath(os.path.join(counterpart, name)) == twin
