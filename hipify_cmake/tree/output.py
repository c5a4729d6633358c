"""The output folder. Changes are staged and then moved in together, so a failed run changes nothing."""

from __future__ import annotations

import os
import stat
from collections.abc import Collection
from contextlib import suppress
from pathlib import PurePath

from ..errors import UserError
from .files import (
    HEADER_SUFFIXES,
    UNIT_SUFFIXES,
    cannot_write,
    holds,
    is_below,
    lock_folder,
    suffix,
    write_new,
)
from .manifest import Manifest, Record
from .prefix import original_of
from .walk import MANIFEST, STAGING


def refuse_foreign_file(path: str) -> None:
    """The manifest cannot tell: a user's file may have replaced a twin. An empty file is no loss."""
    if os.path.lexists(path) and not original_of(path) and (os.path.islink(path) or not holds(path, b"")):
        raise UserError(
            f"{path} is in the way, and hipify-cmake did not generate it. "
            "Move it away, or choose another output folder."
        )


class Output:
    """Holds the folder's lock while it is open. A second run on the folder waits."""

    def __init__(self, folder: str, manifest_path: str = "") -> None:
        self.folder = folder
        self.manifest_path = manifest_path or f"{folder}/{MANIFEST}"
        self._staging = f"{folder}/{STAGING}"
        self._checked_folders = {""}
        self._staged_count = 0
        self._is_moving = False

    def __enter__(self) -> Output:
        self._lock = lock_folder(self.folder, "output folder")
        if os.path.islink(self._staging):
            raise UserError(f"{self._staging} is a link, and nothing is written through links. Remove it.")
        self.manifest = Manifest.load(self.manifest_path)
        self._was_empty = not os.listdir(self._lock)
        self.was_interrupted = os.path.isdir(self._staging)
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if os.path.isdir(self._staging):
            for name in os.listdir(self._staging):
                os.unlink(f"{self._staging}/{name}")
            # The folder stays as a sign while the manifest may not list all that is in the tree.
            if failure is None or not (self._is_moving or self.was_interrupted):
                os.rmdir(self._staging)
        os.close(self._lock)

    def is_untouched(self, twin: str, record: Record) -> bool:
        try:
            status = os.lstat(f"{self.folder}/{twin}")
        except OSError:
            return False
        return status.st_size == record.size and status.st_ctime_ns <= self.manifest.written_ns

    def stage(self, twin: str, data: bytes) -> str:
        """Keep new contents for a twin, and return where. Nothing is kept if the twin has them already."""
        path = f"{self.folder}/{twin}"
        if not self._was_empty and holds(path, data) and not os.path.islink(path):
            return ""
        self._staged_count += 1
        staged = f"{self._staging}/{os.getpid()}-{self._staged_count}"
        try:
            if self._staged_count == 1:
                os.makedirs(self._staging, exist_ok=True)
            write_new(staged, data)
        except OSError as error:
            raise cannot_write(path, error) from None
        return staged

    def refuse_sources(self, base_dir: str) -> None:
        """An output folder is never selected, so one that holds sources would hide them in silence."""
        if not self.manifest.is_intact and is_below(self.folder, base_dir):
            for twin in self._all_files():
                is_source = suffix(twin) in UNIT_SUFFIXES | HEADER_SUFFIXES
                if is_source and not original_of(f"{self.folder}/{twin}"):
                    raise UserError(
                        f"{self.folder}: this output folder holds your sources ({twin}). "
                        "Choose a folder of its own."
                    )

    def commit(self, staged: dict[str, str], wanted: Collection[str]) -> list[str]:
        """Move the staged files in, and remove those that we made and no longer want. Returns the latter."""
        orphans = [twin for twin in self._ours() if twin not in wanted and self._is_orphan(twin)]
        for twin in () if self._was_empty else staged:
            self._check_place(twin, orphans)
        self._is_moving = True
        for twin in orphans:
            self._remove(twin)
        made = {""}
        for twin, temporary in staged.items():
            folder, path = twin.rpartition("/")[0], f"{self.folder}/{twin}"
            try:
                if folder not in made:
                    os.makedirs(f"{self.folder}/{folder}", exist_ok=True)
                    made.add(folder)
                os.replace(temporary, path)
            except OSError as error:
                raise cannot_write(path, error) from None
        return orphans

    def _ours(self) -> list[str]:
        if self.manifest.is_intact and not self.was_interrupted:
            return list(self.manifest.records)
        # Without a manifest the prefix tells. A copy that the user made of a twin has another suffix.
        return [
            twin
            for twin in self._all_files()
            if (original := original_of(f"{self.folder}/{twin}"))
            and suffix(os.fsdecode(original)) == suffix(twin)
        ]

    def _all_files(self) -> list[str]:
        found = []
        for folder, subfolders, files in os.walk(self.folder):
            if folder != self.folder and MANIFEST in files:
                subfolders.clear()
                continue
            subfolders[:] = [name for name in subfolders if name != STAGING]
            found += [f"{folder}/{name}"[len(self.folder) + 1 :] for name in files]
        return found

    def _is_orphan(self, twin: str) -> bool:
        path = os.path.join(self.folder, twin)
        is_inside = os.path.realpath(path) == os.path.join(os.path.realpath(self.folder), twin)
        return is_inside and not twin.startswith("/") and original_of(path) is not None

    def _check_place(self, twin: str, orphans: list[str]) -> None:
        folder = twin.rpartition("/")[0]
        while folder not in self._checked_folders:
            self._checked_folders.add(folder)
            path = f"{self.folder}/{folder}"
            if os.path.lexists(path) and not stat.S_ISDIR(os.lstat(path).st_mode) and folder not in orphans:
                raise UserError(f"{path} is a link or a file where the tree needs a folder. Move it away.")
            folder = folder.rpartition("/")[0]
        refuse_foreign_file(f"{self.folder}/{twin}")

    def _remove(self, twin: str) -> None:
        os.unlink(f"{self.folder}/{twin}")
        with suppress(OSError):  # The folder still holds something.
            for folder in PurePath(twin).parents[:-1]:
                os.rmdir(f"{self.folder}/{folder}")
