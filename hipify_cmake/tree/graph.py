"""The includes between the files of a tree, and what follows from them."""

from collections.abc import Collection, Iterable

from ..translate.facts import differing_facts
from ..translate.result import NEVER, SURELY
from .files import UNIT_SUFFIXES, suffix
from .manifest import Record

# The certainty of a header that a computed include could name. It counts for nothing but staleness.
UNKNOWN = NEVER - 1
# For each node, those that it can include, and how sure each is.
Edges = dict[str, dict[str, int]]


class Graph:
    """Includes also pass through nodes that are no twins, but each answer holds twins only."""

    def __init__(self, records: dict[str, Record], edges: Edges) -> None:
        self._records, self._includes = records, edges
        self._includers: Edges = {}
        for node, headers in edges.items():
            for header, certainty in headers.items():
                self._includers.setdefault(header, {})[node] = certainty

    def included_by(self, node: str) -> Iterable[str]:
        return self._includes[node]

    def reached_from(self, starts: Iterable[str], least: int = NEVER) -> set[str]:
        """The starts and all that they include, through includes that are at least so certain."""
        return self._closure(self._includes, starts, least)

    def reaching(self, ends: Iterable[str], least: int = NEVER, stops: Collection[str] = ()) -> set[str]:
        """The ends and all that includes them, but not what includes one of the `stops`."""
        return self._closure(self._includers, ends, least, stops)

    def starts(self, selected: Collection[str]) -> list[str]:
        """The units, and the headers that none of them includes, which are there for consumers."""
        starts = [twin for twin in selected if suffix(twin) in UNIT_SUFFIXES or twin not in self._includers]
        reached = self.reached_from(starts)
        return starts + [twin for twin in selected if twin not in reached]

    def certainties(self, selected: Collection[str]) -> dict[str, int]:
        """How sure it is that AMD compiles each file that the selection reaches: as its surest include."""
        starts = self.starts(selected)
        # A level at which there is no include reaches what the next one does.
        levels = {SURELY, *(level for headers in self._includes.values() for level in headers.values())}
        return {
            twin: level for level in sorted(levels - {UNKNOWN}) for twin in self.reached_from(starts, level)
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
        for twin, lines in differing_facts({t: list(r.facts) for t, r in self._records.items()}).items():
            related = self.reached_from([twin]) | self.reaching([twin])
            if told := sorted(line for line, files in lines.items() if not related.isdisjoint(files)):
                own.setdefault(twin, []).extend(told)
        return own

    def _closure(
        self, edges: Edges, starts: Iterable[str], least: int, stops: Collection[str] = ()
    ) -> set[str]:
        reached = set(starts)
        pending = list(reached)
        while pending:
            node = pending.pop()
            if node in edges and node not in stops:
                for other, certainty in edges[node].items():
                    if certainty >= least and other not in reached:
                        reached.add(other)
                        pending.append(other)
        return reached & self._records.keys()
