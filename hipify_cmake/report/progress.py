"""A progress bar that appears only on a terminal, and only once a run has taken a while."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

_PATIENCE_S = 0.5
_REFRESH_S = 0.1


@contextmanager
def progress_bar(total: int, label: str = "Reading files") -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    done, due = 0, time.monotonic() + _PATIENCE_S
    show: Callable[[], None] | None = None

    def start() -> Callable[[], None]:
        from rich.console import Console
        from rich.progress import Progress

        # No refreshing thread: the translator forks.
        bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True, auto_refresh=False))
        task = bar.add_task(label, total=total)
        return lambda: bar.update(task, completed=min(done, total), refresh=True)

    def advance(count: int) -> None:
        nonlocal done, due, show
        done += count
        if time.monotonic() >= due:
            show = show or start()
            show()
            due = time.monotonic() + _REFRESH_S

    with ExitStack() as stack:
        yield advance


compiling_bar = partial(progress_bar, label="Compiling units")
