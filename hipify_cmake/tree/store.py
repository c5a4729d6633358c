"""Gives the record of a file: the last run's if the file is unchanged, else that of a new translation."""

import os
from collections.abc import Callable, Sequence

from ..errors import UserError
from .files import read_source, signature
from .inputs import Inputs
from .manifest import Record
from .output import Output
from .parallel import map_in_processes
from .search import Reached, Search
from .twins import Job, make_stand_in, make_twin, scan_file

_FILES_FOR_A_PROCESS = 16


class Store:
    def __init__(
        self, inputs: Inputs, output: Output | None, known: dict[str, Record], advance: Callable[[int], None]
    ) -> None:
        self.inputs, self._output, self._known, self._advance = inputs, output, known, advance
        self._made: dict[str, Record] = {}
        self._twins_of_file: dict[tuple[int, int], set[str]] = {}
        self.translated: set[str] = set()
        # For each twin whose contents change, the file that holds them until they are moved in.
        self.staged: dict[str, str] = {}

    def aliased(self) -> set[str]:
        return {twin for twins in self._twins_of_file.values() if len(twins) > 1 for twin in twins}

    def can_read(self, file: Reached) -> bool:
        try:
            return bool(self.reuse(file) or read_source(file.source))
        except UserError:
            return False

    def reuse(self, file: Reached) -> Record | None:
        try:
            status = os.stat(file.source)
        except OSError:  # Reading it will say why.
            return None
        if not file.owner:
            self._twins_of_file.setdefault((status.st_dev, status.st_ino), set()).add(file.node)
        if file.node in self._made:
            return self._made[file.node]
        record = self._known.get(file.node)
        if record is None or record.source != file.source or record.signature != signature(status):
            return None
        is_there = file.owner or (self._output and self._output.is_untouched(file.node, record))
        return record if is_there else None

    def make(self, files: Sequence[Reached], search: Search) -> list[Record]:
        self._made |= {file.node: scan_file(file.source, self.inputs) for file in files if file.owner}
        own = [file for file in files if not file.owner]
        self.translate(
            [Job.as_recorded(f.node, f.source, self._known.get(f.node, Record())) for f in own], search
        )
        return [self._made[file.node] for file in files]

    def translate(self, jobs: Sequence[Job], search: Search) -> dict[str, Record]:
        if not jobs:
            return {}

        def work(job: Job) -> tuple[Record, str]:
            return self._stage(job.twin, *make_twin(job, self.inputs, search))

        translator, options = self.inputs.translator, self.inputs.options  # Load it once, before forking.
        if len(jobs) >= _FILES_FOR_A_PROCESS:
            translator.tune()
        # A hook may keep state or print, which one process does in order.
        share = 1 if options.engine == "perl" else len(jobs) if options.hooks else _FILES_FOR_A_PROCESS
        for job, done in zip(jobs, map_in_processes(work, jobs, share), strict=True):
            self._keep(job.twin, *done)
            self.translated.add(job.twin)
            self._advance(1)
        return {job.twin: self._made[job.twin] for job in jobs}

    def stand_in(self, twin: str, source: str) -> Record:
        self._keep(twin, *self._stage(twin, *make_stand_in(twin, source, self.inputs)))
        return self._made[twin]

    def _stage(self, twin: str, record: Record, data: bytes) -> tuple[Record, str]:
        return record, self._output.stage(twin, data) if self._output else ""

    def _keep(self, twin: str, record: Record, staged: str) -> None:
        self._made[twin] = record
        self.staged.pop(twin, None)
        if staged:
            self.staged[twin] = staged
