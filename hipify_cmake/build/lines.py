"""All that decides a tree, as the command line or CMake gives it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import fields

from ..options import Folder, Options


class Request:
    """Paths are absolute. The defaults are those of the command line."""

    def __init__(self) -> None:
        self.base_dir = ""
        self.output_dir = ""
        self.override_dir = ""
        self.sources: list[str] = []
        self.globs: list[str] = []
        self.excludes: list[str] = []
        self.include_dirs: list[str] = []
        self.rules: list[str] = []
        self.hooks: list[str] = []
        self.blas = "hipblas"
        self.warp_size = "32"
        self.profile = ""
        self.engine = "builtin"
        self.cuda_version = "12040"
        self.cuda_arch = "700"
        self.architectures: list[str] = []
        self.definitions: list[str] = []
        self.rocm_includes: list[str] = []
        self.perl = ""
        # Set by the profile: which generation of its tables fits what is installed.
        self.profile_variant = ""
        # Where the patterns were written, for messages.
        self.origin, self.origin_line = "the command line", "1"
        # Folders that the compiler searches for the originals, and that have no twin on its command line.
        self.search_dirs: list[str] = []
        # Folders to try last, where there is no build that could name the include folders.
        self.guessed_dirs: list[str] = []
        self.binary_dir = ""
        self.skipped_dirs: list[str] = []
        # Whether the tree has consumers, which may include any header of `include_dirs`.
        self.is_library = False
        # Whether a unit may see this tree together with another one.
        self.is_shared = False

    def options(self, linked: Mapping[str, Folder] | None = None) -> Options:
        values = {f.name: getattr(self, f.name) for f in fields(Options) if hasattr(self, f.name)}
        path = [*map(Folder, self.include_dirs)]
        for folder in self.search_dirs:
            path += [linked[folder]] if linked and folder in linked else []
            path.append(
                Folder(linked[folder].path if linked and folder in linked else folder, is_mirrored=False)
            )
        return Options.from_json(values | {"search_paths": [tuple(path)]})

    def read(self, path: str) -> None:
        """Take the `key=value` lines that CMake wrote. A list has one line for each item."""
        with open(path, "rb") as file:
            lines = os.fsdecode(file.read()).split("\n")
        for key, _, value in (line.partition("=") for line in lines if line):
            current = getattr(self, key)
            if isinstance(current, list):
                current.append(value)
            else:
                setattr(self, key, value == "1" if isinstance(current, bool) else value)
