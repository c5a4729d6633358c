"""Follows the includes from a plan's files, and translates each file that has changed."""

from __future__ import annotations

import os

from ..errors import UserError
from ..translate.result import IN_TREE
from .files import signature
from .graph import Graph
from .layout import claim
from .manifest import Manifest, Record
from .resolver import Resolver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from .inputs import Inputs
    from .output import Output
    from .resolver import LinkedFolder
    from .selection import Plan
    from .walk import Listing

    # twin, source, own names, whether the source has other twins
    Wanted = tuple[str, str, list[str], bool]

DEEPEST_INCLUDE = 1000
_FILES_FOR_A_PROCESS = 40


class Generator:
    """Without an `output`, it learns the same and writes nothing."""

    def __init__(
        self,
        inputs: Inputs,
        plan: Plan,
        output: Output | None = None,
        linked: dict[str, LinkedFolder] | None = None,
        progress: Callable[[int], None] = lambda _: None,
    ) -> None:
        self.inputs, self.plan, self._output, self._progress = inputs, plan, output, progress
        self.resolver = Resolver(
            inputs.request, inputs.layout, plan, inputs.exclusions, linked or {}, inputs.is_toolkit_header
        )
        self.manifest = Manifest()
        self.records = self.manifest.records
        self.translated: set[str] = set()
        self.staged: dict[str, str] = {}
        self.removed: list[str] = []
        self._previous: dict[str, Record] = {}
        self._twins_of_file: dict[tuple[int, int], list[str]] = {}
        if output:
            output.refuse_sources(inputs.request.base_dir)
            self.manifest.fingerprint = inputs.fingerprint()
            if output.manifest.fingerprint == self.manifest.fingerprint:
                self._previous = output.manifest.records

    def run(self, walked: Iterable[Listing] = ()) -> None:
        """The folders that this process has `walked` are not listed again."""
        for listing in walked:
            self.resolver.listings.update(listing.folders)
        self._follow_includes()
        self.graph = Graph(self.records, self.inputs.layout)
        own = self.graph.own_names()
        aliased = {twin for twins in self._twins_of_file.values() if len(twins) > 1 for twin in twins}
        self._translate(
            [
                (twin, record.source, own.get(twin, []), twin in aliased)
                for twin, record in self.records.items()
                if twin not in self.plan.forwarded
                and (list(record.own) != own.get(twin, []) or record.is_aliased != (twin in aliased))
            ]
        )
        if self._output:
            self.removed = self._output.commit(self.staged, self.records)

    def save(self) -> None:
        """Write the manifest. This comes last, so that a run that is killed is run again."""
        assert self._output
        previous = self._output.manifest
        is_same = (
            previous.records.keys() == self.records.keys() and previous.closures == self.manifest.closures
        )
        if self.translated or self.staged or not is_same or not previous.is_intact:
            self.manifest.save(self._output.manifest_path, previous)

    def unchanged_sources(self) -> set[str]:
        """As with a compiler's warnings, a file's findings are shown when that file is processed."""
        sources = {record.source for record in self.records.values()}
        return sources - {self.records[twin].source for twin in self.translated}

    def _follow_includes(self) -> None:
        # An offered header in the build folder may have been cleaned away since the plan was made.
        offered = {twin: source for twin, source in self.plan.offered.items() if os.path.exists(source)}
        sources = offered | self.plan.selected
        level = list(sources)
        for _ in range(DEEPEST_INCLUDE):
            stale = [twin for twin in level if not self._reuse(twin, sources[twin])]
            self._translate([self._as_last_time(twin, sources[twin]) for twin in stale])
            found = {f[2] for twin in level for _, _, _, f in self.records[twin].includes if f[0] == IN_TREE}
            level = []
            for source in sorted(found):
                twin = self.inputs.layout.twin(source)
                if twin not in sources:
                    level.append(twin)
                claim(sources, twin, source)
            if not level:
                break
        else:
            raise UserError(
                f"{sources[level[0]]}: includes are nested more than {DEEPEST_INCLUDE} deep here. "
                "Look for a link that leads back to its own folder, or exclude this header."
            )
        for twin, source in self.plan.forwarded.items():
            from .twins import make_stand_in

            claim(sources, twin, source)
            self._keep(twin, *self._staged(twin, *make_stand_in(twin, source, self.inputs)))

    def _as_last_time(self, twin: str, source: str) -> Wanted:
        """The best guess at what the rest of the tree will ask of a file."""
        last = self._previous.get(twin) or Record()
        return twin, source, list(last.own), last.is_aliased

    def _reuse(self, twin: str, source: str) -> bool:
        try:
            status = os.stat(source)
        except OSError:  # Reading it will say why.
            return False
        self._twins_of_file.setdefault((status.st_dev, status.st_ino), []).append(twin)
        record = self._previous.get(twin)
        if record is None or record.source != source or record.signature != signature(status):
            return False
        if not self.resolver.agrees_with(record):
            return False
        if self._output and self._output.is_untouched(twin, record.size):
            self.records[twin] = record
        return twin in self.records

    def _translate(self, wanted: list[Wanted]) -> None:
        if not wanted:
            return
        from .parallel import map_forked
        from .twins import Job, make_twin

        def work(job: Wanted) -> tuple[dict[str, Any], str]:
            return self._staged(job[0], *make_twin(Job(*job), self.inputs, self.resolver))

        translator = self.inputs.translator  # Load it once, before forking.
        if len(wanted) >= _FILES_FOR_A_PROCESS:
            translator.tune()
        request = self.inputs.request
        share = 1 if request.engine == "perl" else _FILES_FOR_A_PROCESS
        # A hook may keep state or print, which one process does in order.
        share = len(wanted) if request.hooks and request.engine != "perl" else share
        for job, done in zip(wanted, map_forked(work, wanted, share, self._progress), strict=True):
            self._keep(job[0], *done)
            self.translated.add(job[0])

    def _staged(self, twin: str, record: Record, data: bytes) -> tuple[dict[str, Any], str]:
        return record.fields(), self._output.stage(twin, data) if self._output else ""

    def _keep(self, twin: str, fields: dict[str, Any], staged: str) -> None:
        self.records[twin] = Record(fields)
        self.staged.pop(twin, None)
        if staged:
            self.staged[twin] = staged
