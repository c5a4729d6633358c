"""Mends errors of known kinds in copies of the sources, until the compiler finds no more of them."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from ..tree.files import is_below, read_bytes, read_source
from ..tree.generate import Progress
from .faults import Fault
from .inquiry import faults_by_unit
from .judgement import Judgement
from .kinds import kind_of
from .mends import Change
from .project import Loader, Project, Unit

# One error may hide the next, in the same statement or in a template that was not instantiated.
_MOST_ROUNDS = 12

# The changes for one error, which stand or fall together.
Mend = tuple[Change, ...]
Faults = dict[Unit, list[Fault]]


@dataclass
class Fixes:
    """`texts` are the mended files. `judgement` is on the project with them."""

    judgement: Judgement
    texts: dict[str, bytes]
    codes: Counter[str] = field(default_factory=Counter)


def fix(load: Loader, scratch: str, jobs: int, progress: Progress) -> Fixes:
    texts: dict[str, bytes] = {}
    codes: Counter[str] = Counter()
    project = load(scratch, texts)
    faults = faults_by_unit(project, jobs, progress)
    failed: set[Mend] = set()
    for _ in range(_MOST_ROUNDS):
        mends = _mends(faults, project, failed)
        if not mends:
            break
        tried = _applied(mends, texts)
        project = load(scratch, tried)
        changed = {change.path for mend in mends for change in mend}
        after = faults | faults_by_unit(project, jobs, progress, tried, _including(project, changed))
        if useless := _useless(mends, texts, faults, after):
            failed |= useless
            continue
        texts, faults = tried, after
        codes.update(kind_of(fault).code.name for fault in mends.values())
    judgement = Judgement(load(scratch, texts), texts)
    judgement.take_compilers_word(faults)
    return Fixes(judgement, texts, codes)


def _mends(faults: Faults, project: Project, failed: set[Mend]) -> dict[Mend, Fault]:
    """Of two that touch, one waits for the next round."""
    mends: dict[Mend, Fault] = {}
    taken: dict[str, list[tuple[int, int]]] = {}
    for fault in (fault for found in faults.values() for fault in found):
        kind, place = kind_of(fault), fault.spelling
        mend = tuple(kind.mend(fault, place)) if kind.mend and place and place.token else ()
        if mend and mend not in failed and _may_patch(mend[0].path, project):
            start, end = min(change.start for change in mend), max(change.end for change in mend)
            others = taken.setdefault(mend[0].path, [])
            if not any(start <= other_end and other_start <= end for other_start, other_end in others):
                others.append((start, end))
                mends[mend] = fault
    return mends


def _may_patch(path: str, project: Project) -> bool:
    """Not what lies outside the patch's folder, what the build generates, or UTF-16."""
    is_generated = is_below(path, project.build_dir) and not is_below(project.source_dir, project.build_dir)
    is_inside = is_below(os.path.realpath(path), os.path.realpath(project.source_dir))
    return is_inside and not is_generated and read_bytes(path) == read_source(path)[0]


def _applied(mends: Iterable[Mend], texts: dict[str, bytes]) -> dict[str, bytes]:
    texts = dict(texts)
    changes = sorted(
        (change for mend in mends for change in mend), key=lambda change: (change.path, change.start)
    )
    for path, of_file in groupby(changes, key=lambda change: change.path):
        data = texts.get(path) or read_bytes(path)
        for change in reversed(list(of_file)):
            data = data[: change.start] + change.new.encode("latin-1") + data[change.end :]
        texts[path] = data
    return texts


def _including(project: Project, paths: set[str]) -> set[Unit]:
    """The units that may read any of these files."""
    units = set()
    for target in project.targets:
        records = target.tree.records
        ends = [
            name
            for name, record in records.items()
            if record.source in paths or any(include[3][2] in paths for include in record.includes)
        ]
        reaching = {records[name].source for name in target.tree.graph.reaching(ends)}
        units |= {unit for unit in target.units if unit.source in reaching or any(unit.values_of("-include"))}
    return units


def _useless(mends: dict[Mend, Fault], texts: dict[str, bytes], before: Faults, after: Faults) -> set[Mend]:
    """Those that left their error as it was, or gave their lines a new one that has no mend."""
    old, new = (
        Counter(_key(fault) for found in faults.values() for fault in found) for faults in (before, after)
    )
    worse = {
        (place.text.path, place.line)
        for found in after.values()
        for fault in found
        if _key(fault) not in old and not kind_of(fault).mend
        for place in filter(None, (fault.place, fault.spelling))
    }
    useless = set()
    for mend, fault in mends.items():
        path = mend[0].path
        data = texts.get(path) or read_bytes(path)
        lines = [data.count(b"\n", 0, change.start) + 1 for change in mend]
        is_worse = any((path, line) in worse for line in range(min(lines), max(lines) + 1))
        if is_worse or new[_key(fault)] >= old[_key(fault)]:
            useless.add(mend)
    return useless


def _key(fault: Fault) -> tuple[object, ...]:
    """The same for an error before and after a change elsewhere on its line."""
    return tuple((remark.path, remark.line, remark.text) for remark in fault.diagnostic.remarks[:2])
