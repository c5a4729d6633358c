"""The folder in which one of our compilers keeps its twins and objects."""

import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from os.path import realpath


@contextmanager
def scratch_folder() -> Iterator[str]:
    """A build that is interrupted ends its compilers by a signal. The folder goes then too."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    with tempfile.TemporaryDirectory(prefix="hipify-", ignore_cleanup_errors=True) as folder:
        yield realpath(folder)
