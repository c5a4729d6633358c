"""Times whole processes."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from statistics import median

PYTHON_ALONE = (sys.executable, "-c", "pass")


@dataclass
class Contender:
    """`prepare` runs before each round and is not timed."""

    command: Sequence[str | Path]
    prepare: Callable[[], object] = lambda: None
    cores: int = 0


@dataclass
class Cost:
    seconds: float
    # Of the process and all that it started.
    cpu_seconds: float
    megabytes: float


def run_once(contender: Contender) -> Cost:
    contender.prepare()
    allowed = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, allowed[: contender.cores or None])
    # Our own paths must not slow the start of the measured interpreters.
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    start = time.perf_counter()
    process = subprocess.Popen(
        contender.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    os.sched_setaffinity(0, allowed)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(map(str, contender.command))} failed with status {process.returncode}.")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def compare(rounds: int, *contenders: Contender) -> list[Cost]:
    """The median cost of each, after a round to warm up. They take turns, so that all meet the same noise."""
    costs = [[run_once(contender) for contender in contenders] for _ in range(rounds + 1)][1:]
    return [Cost(*map(median, zip(*map(astuple, own), strict=True))) for own in zip(*costs, strict=True)]


def show(what: str, figure: str) -> None:
    print(f"{what:<58}{figure}", flush=True)
