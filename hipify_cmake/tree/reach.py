"""Follows the includes from the selected files to all that the compiler may ask for."""

import re
from collections.abc import Iterator

from ..errors import UserError
from ..options import Folder
from ..translate.result import MAYBE, SURELY
from .folders import Folders
from .graph import UNKNOWN, Edges
from .layout import claim
from .manifest import Record
from .search import NOT_FOUND, Reached, Search
from .selection import Selection
from .store import Store

DEEPEST_INCLUDE = 1000


class Reach:
    """A node is a twin, the path of a scanned file, or a folder with "/*" for all its headers."""

    def __init__(self, store: Store, selection: Selection, search: Search, folders: Folders) -> None:
        self._store, self._search, self._folders = store, search, folders
        self._options = store.inputs.options
        self.records: dict[str, Record] = {}
        self.edges: Edges = {}
        self.scanned: list[Reached] = []
        # The macros that some #include names; None if it could be any.
        self.included_macros: set[str] | None = set()
        self._sources: dict[str, str] = {}
        self._computing: list[Reached] = []
        self._pending: dict[str, Reached] = {}
        for twin, source in selection.roots().items():
            self._add(Reached(twin, source, SURELY))
        while self._pending:
            self._follow()
            self._follow_computed()
        for twin, source in selection.forwarded.items():
            claim(self._sources, twin, source)
            self.records[twin] = store.stand_in(twin, source)
            self.edges[twin] = {store.inputs.layout.twin(source): SURELY}

    def _add(self, file: Reached) -> None:
        if file.node not in self._sources:
            self._pending[file.node] = file
        claim(self._sources, file.node, file.source)

    def _link(self, node: str, file: Reached, certainty: int) -> None:
        if self._sources.get(file.node) != file.source:
            if (file.owner or file.certainty < MAYBE) and not self._store.can_read(file):
                return  # The compiler may never ask for it.
            self._add(file)
        edges = self.edges[node]
        edges[file.node] = max(edges.get(file.node, UNKNOWN), min(certainty, file.certainty))

    def _follow(self) -> None:
        for _ in range(DEEPEST_INCLUDE):
            level, self._pending = self._pending, {}
            stale = [file for file in level.values() if not self._visit(file, self._store.reuse(file))]
            for file, record in zip(stale, self._store.make(stale, self._search), strict=True):
                self._visit(file, record, is_new=True)
            if not self._pending:
                return
        raise UserError(
            f"{next(iter(self._pending.values())).source}: includes are nested more than {DEEPEST_INCLUDE} "
            "deep here. Look for a link that leads back to its own folder, or exclude this header."
        )

    def _visit(self, file: Reached, record: Record | None, is_new: bool = False) -> bool:
        """Takes the record, unless one of its includes no longer leads where it did."""
        if record is None:
            return False
        find, links = self._search.find, []
        for name, quoted, certainty, resolution in _includes_of(record):
            found = find(file.source, name, quoted, file.owner)
            if not is_new and found.resolution != tuple(resolution):
                return False
            links += [(each, certainty) for each in found.files]
        if names := record.next_includes:
            dead_ends = self._search.dead_ends(file.source, names)
            if not (is_new or file.owner) and dead_ends != list(record.dead_ends):
                return False
            links += [(each, MAYBE) for name in names for each in self._search.find_next(name)]
        self.records[file.node], self.edges[file.node] = record, {}
        for each, certainty in links:
            self._link(file.node, each, certainty)
        if file.owner:
            self.scanned.append(file)
        if record.computed:
            self._computing.append(file)
        return True

    def _follow_computed(self) -> None:
        """`#include MACRO` leads to each name that the macro is defined as, or else to any header."""
        if not self._computing:
            return
        values: dict[str, list[str]] = {}
        given = [text.partition("=")[::2] for text in self._options.unit_definitions]
        for macro, value in [*given, *(pair for r in self.records.values() for pair in r.header_macros)]:
            values.setdefault(macro, []).append(value)
        for file in self._computing:
            for macro, is_optional in self.records[file.node].computed:
                headers = [value for value in values.get(macro, ()) if re.fullmatch(r'<.+>|".+"', value)]
                for header in headers:
                    found = self._search.find(file.source, header[1:-1], header[0] == '"', file.owner)
                    for each in found.files:
                        self._link(file.node, each, MAYBE)
                is_known = len(headers) == len(values[macro]) if macro in values else is_optional
                if is_known and self.included_macros is not None:
                    self.included_macros.add(macro)
                elif not is_known and not (file.owner and file.owner.is_system):
                    self.included_macros = None
                    self._follow_all_headers(file)

    def _follow_all_headers(self, file: Reached) -> None:
        if not self._options.search_paths:  # Without a build, the selection is all that is wanted.
            return
        folders = [folder for path in self._search.paths for folder in path if folder.is_mirrored]
        folders += [] if file.owner else [Folder(file.source.rpartition("/")[0])]
        for folder in (folder for folder in folders if not self._search.is_scanned(folder)):
            node = f"{folder.path}/*"
            self.edges[file.node][node] = UNKNOWN
            if node not in self.edges:
                self.edges[node] = {}
                for header in self._folders.headers_below(folder.path):
                    if not self._search.is_linked(header) and (each := self._search.reach(header, UNKNOWN)):
                        self._link(node, each, UNKNOWN)


def _includes_of(record: Record) -> Iterator[tuple[str, bool, int, tuple[int, str, str]]]:
    yield from record.includes
    yield from ((name, True, MAYBE, NOT_FOUND) for name in record.absent_quoted)
    yield from ((name, False, MAYBE, NOT_FOUND) for name in record.absent_angled)
