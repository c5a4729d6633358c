"""Shares work out to forked processes. They inherit the loaded tables, which a pool would have to send."""

from __future__ import annotations

import marshal
import os

from ..errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    Job = TypeVar("Job")
    Done = TypeVar("Done")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_forked(
    work: Callable[[Job], Done], jobs: Sequence[Job], least_share: int, progress: Callable[[int], None]
) -> list[Done]:
    """`work` must return plain data. A process is started only for at least `least_share` jobs."""
    count = max(1, min(cores(), len(jobs) // least_share))
    children = [_fork(work, jobs[index::count]) for index in range(1, count)]
    shares: list[list[Done]] = [[]]
    try:
        for job in jobs[::count]:
            shares[0].append(work(job))
            progress(count)
        while children:
            shares.append(_collect(*children.pop(0)))
    finally:
        for pid, pipe in children:
            os.kill(pid, 9)
            os.waitpid(pid, 0)
            os.close(pipe)
    return [shares[index % count][index // count] for index in range(len(jobs))]


def _fork(work: Callable[[Job], Done], jobs: Sequence[Job]) -> tuple[int, int]:
    reader, writer = os.pipe()
    if pid := os.fork():
        os.close(writer)
        return pid, reader
    status = 1
    try:
        os.close(reader)
        try:
            message = marshal.dumps(([work(job) for job in jobs], ""))
        except UserError as error:
            message = marshal.dumps(([], str(error)))
        with open(writer, "wb") as pipe:
            pipe.write(message)
        status = 0
    except (KeyboardInterrupt, BrokenPipeError):
        pass
    except BaseException:
        import traceback

        traceback.print_exc()
    finally:
        os._exit(status)


def _collect(pid: int, reader: int) -> list[Done]:
    with open(reader, "rb") as pipe:
        message = pipe.read()
    if status := os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]):
        raise UserError(
            f"a translating process ended with status {status}. Check the memory, then run again."
        )
    results, error = marshal.loads(message)
    if error:
        raise UserError(error)
    return list(results)
