"""Keeps what the simulator compiles. Runs may share the cache, and may be ended at any moment."""

import fcntl
import hashlib
import os
import re
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from ..cache import cache_folder
from ..errors import UserError

_ENTRY = re.compile(r"(runtime|unit)-[0-9a-f]{32}\.so")
_SECONDS_KEPT = 30 * 24 * 3600


def folder() -> Path:
    if chosen := os.environ.get("HIPIFY_SIMULATE_CACHE"):
        return Path(chosen).absolute()
    return cache_folder() / "simulator"


def cached(kind: str, key: Iterable[bytes], make: Callable[[Path], Path]) -> Path:
    """The library with this key. If it is missing, `make` gets an empty folder and returns its result."""
    digest = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in key)).hexdigest()
    entry = folder() / f"{kind}-{digest[:32]}.so"
    if entry.exists():
        with suppress(OSError):  # A cache that can only be read still serves.
            os.utime(entry)
        return entry
    lock_file = entry.with_suffix(".lock")
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        lock = lock_file.open("w")
    except OSError as error:
        raise UserError(
            f"{entry.parent}: the simulator cannot write its cache here ({error.strerror}). "
            "Set HIPIFY_SIMULATE_CACHE to a folder that you can write to."
        ) from error
    with lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not entry.exists():
            with tempfile.TemporaryDirectory(".work", entry.stem, entry.parent) as scratch:
                make(Path(scratch)).replace(entry)
        lock_file.unlink(missing_ok=True)
    _remove_unused_entries()
    return entry


def _remove_unused_entries() -> None:
    for path in folder().iterdir():
        with suppress(OSError):  # Another run was quicker, or the entry is another user's.
            if _ENTRY.fullmatch(path.name) and path.stat().st_mtime < time.time() - _SECONDS_KEPT:
                path.unlink()
