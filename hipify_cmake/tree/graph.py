"""The includes between the files of a tree, and what follows from them."""

from __future__ import annotations

from ..translate.result import IN_TREE, NEVER, SURELY
from .files import UNIT_SUFFIXES, suffix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable

    from .layout import Layout
    from .manifest import Record


class Graph:
    def __init__(self, records: dict[str, Record], layout: Layout) -> None:
        self._records = records
        self._includes: dict[str, list[tuple[str, int]]] = {}
        self._includers: dict[str, list[tuple[str, int]]] = {}
        for twin, record in records.items():
            self._includes[twin] = edges = [
                (layout.twin(found[2]), certainty)
                for _, _, certainty, found in record.includes
                if found[0] == IN_TREE
            ]
            for header, certainty in edges:
                self._includers.setdefault(header, []).append((twin, certainty))

    def reached_from(self, starts: Iterable[str], least: int = NEVER) -> set[str]:
        """The starts and all that they include, through includes that are at least so certain."""
        return _closure(self._includes, starts, least)

    def reaching(self, ends: Iterable[str], least: int = NEVER) -> set[str]:
        return _closure(self._includers, ends, least)

    def certainties(self, selected: Collection[str]) -> dict[str, int]:
        """How sure it is that AMD compiles each file that the selection reaches.

        A header is as sure as its surest include. One that no unit includes is there for consumers.
        """
        starts = [twin for twin in selected if suffix(twin) in UNIT_SUFFIXES or twin not in self._includers]
        reached = self.reached_from(starts)
        starts += [twin for twin in selected if twin not in reached]
        return {
            twin: level for level in range(NEVER, SURELY + 1) for twin in self.reached_from(starts, level)
        }

    def own_names(self) -> dict[str, list[str]]:
        """For each file that has any, the CUDA names that it or its headers define by themselves."""
        definers: dict[str, list[str]] = {}
        claimers: dict[str, list[str]] = {}
        for twin, record in self._records.items():
            for name in record.defines:
                definers.setdefault(name, []).append(twin)
            for name in record.claims:
                claimers.setdefault(name, []).append(twin)
        own: dict[str, list[str]] = {}
        for name in sorted(definers):
            # A header that adds to a library's namespace may leave the include of the library to its users.
            claimed = self.reached_from(self.reaching(claimers.get(name, ())))
            for twin in self.reaching(twin for twin in definers[name] if twin not in claimed):
                own.setdefault(twin, []).append(name)
        return own


def _closure(edges: dict[str, list[tuple[str, int]]], starts: Iterable[str], least: int) -> set[str]:
    reached = set(starts)
    pending = list(reached)
    while pending:
        for other, certainty in edges.get(pending.pop(), ()):
            if certainty >= least and other not in reached:
                reached.add(other)
                pending.append(other)
    return reached
