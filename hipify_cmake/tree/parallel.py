"""Shares work out to a pool of forked processes, which inherit the loaded tables."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any, TypeVar

from ..errors import UserError

Job = TypeVar("Job")
Done = TypeVar("Done")
_CHUNKS_FOR_A_PROCESS = 32
_work: Callable[[Any], Any]


def map_in_processes(work: Callable[[Job], Done], jobs: Sequence[Job], least_share: int) -> Iterator[Done]:
    """A process is started only for at least `least_share` jobs."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    count = min(cores, len(jobs) // least_share)
    if count < 2:
        yield from map(work, jobs)
        return
    try:
        with ProcessPoolExecutor(count, multiprocessing.get_context("fork"), _inherit, (work,)) as pool:
            yield from pool.map(_do, jobs, chunksize=1 + len(jobs) // (count * _CHUNKS_FOR_A_PROCESS))
    except BrokenProcessPool:
        raise UserError("a translating process was ended. Check the memory, then run again.") from None


def _inherit(work: Callable[[Any], Any]) -> None:
    """A fork needs no pickling, which a closure would not survive."""
    global _work
    _work = work


def _do(job: Any) -> Any:
    return _work(job)
