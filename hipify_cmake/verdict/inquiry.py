"""Compiles a project's units, and gives each error a place in the user's files."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, partial

from ..tree.files import read_source
from ..tree.generate import Progress
from .compiling import compile_all
from .faults import Fault
from .places import Places
from .project import Project, Target, Unit


def faults_by_unit(
    project: Project,
    jobs: int,
    progress: Progress,
    replaced: Mapping[str, bytes] | None = None,
    only: Collection[Unit] | None = None,
) -> dict[Unit, list[Fault]]:
    """The project must have been translated into a folder."""
    units = [unit for unit in project.units if only is None or unit in only]
    with progress(len(units)) as advance:
        errors = dict(zip(units, compile_all(units, jobs, advance), strict=True))
    faults: dict[Unit, list[Fault]] = {}
    for target in project.targets:
        places, search = Places(project, target, replaced or {}), cache(partial(_search, target))
        for unit in filter(errors.__contains__, target.units):
            once = {(error.error, *error.notes[:1]): error for error in errors[unit]}
            faults[unit] = list(
                _without_echoes(Fault(error, unit, places, search) for error in once.values())
            )
    return faults


def _without_echoes(faults: Iterable[Fault]) -> Iterator[Fault]:
    """One use of a library's template may fail in many of its lines, and the compiler names the use once."""
    uses: set[tuple[str, int, int]] = set()
    for fault in faults:
        if not fault.is_in_own_file:
            use = (fault.place.text.path, fault.place.line, fault.place.column)
            if use in uses or (uses and not fault.own_places):
                continue
            uses.add(use)
        yield fault


def _search(target: Target, pattern: str) -> list[tuple[str, ...]]:
    texts = (read_source(path)[0].decode("latin-1") for path in target.originals.values())
    return [match.groups() for text in texts for match in re.finditer(pattern, text)]
