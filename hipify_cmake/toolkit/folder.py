"""Writes a toolkit's files into a folder that builds may be using, and that may hold a user's files."""

import json
import os
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError
from ..tree.files import lock_folder, write_atomically, write_if_changed

# Each file that we have written, or were about to, with a checksum.
_JOURNAL = "written-files.json"


@dataclass(frozen=True)
class Link:
    target: str


Entry = bytes | Link


def write_entry(path: str, entry: Entry) -> None:
    if not isinstance(entry, Link):
        write_if_changed(path, entry, is_program=entry.startswith(b"#!"))
    elif _present(path) != entry:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        Path(path).unlink(missing_ok=True)
        os.symlink(entry.target, path)


@contextmanager
def locked(folder: str) -> Iterator[None]:
    descriptor = lock_folder(folder, "folder for the toolkit")
    try:
        yield
    finally:
        os.close(descriptor)


def replace_files(folder: str, entries: Mapping[str, Entry]) -> None:
    """The entries take the place of what an earlier call wrote. Other files stay."""
    known, wanted = _read_journal(folder), {(name, _checksum(entry)) for name, entry in entries.items()}

    def is_ours(name: str) -> bool:
        present = _present(f"{folder}/{name}")
        return present is not None and (name, _checksum(present)) in known

    stale = {name for name, _ in known if name not in entries and is_ours(name)}
    for name in entries:
        above = (str(parent) for parent in Path(name).parents[:-1])
        for path in (name, *(parent for parent in above if os.path.islink(f"{folder}/{parent}"))):
            if os.path.lexists(f"{folder}/{path}") and not is_ours(path) and not _lies_in(name, stale):
                raise UserError(
                    f"{folder}/{path} is in the way, and hipify-cmake did not generate it. "
                    "Move it away, or choose another folder for the toolkit."
                )
    _write_journal(folder, known | wanted)
    for name in stale:
        os.unlink(f"{folder}/{name}")
    for name, entry in entries.items():
        write_entry(f"{folder}/{name}", entry)
    _write_journal(folder, wanted)


def _lies_in(name: str, links: set[str]) -> bool:
    return any(str(parent) in links for parent in Path(name).parents)


def _present(path: str) -> Entry | None:
    if os.path.islink(path):
        return Link(os.readlink(path))
    return Path(path).read_bytes() if os.path.isfile(path) else None


def _checksum(entry: Entry) -> int:
    return zlib.crc32(os.fsencode(entry.target) if isinstance(entry, Link) else entry)


def _read_journal(folder: str) -> set[tuple[str, int]]:
    path = Path(folder, _JOURNAL)
    try:
        return (
            {(name, checksum) for name, checksum in json.loads(path.read_bytes())} if path.exists() else set()
        )
    except (ValueError, TypeError):
        raise UserError(
            f"{path}: this file is damaged. Delete {folder}, and make the toolkit again."
        ) from None


def _write_journal(folder: str, files: set[tuple[str, int]]) -> None:
    write_atomically(f"{folder}/{_JOURNAL}", json.dumps(sorted(files)).encode())
