"""Answers what ROCm's headers declare."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from .discovery import find_installation
from .libraries import LIBRARIES, RUNTIME, library_of_header

ASSUMED_RELEASE = "7.2"
_WORD = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")
# HIP's wrappers for NVIDIA GPUs, and its tracing strings, mention names that AMD code cannot use.
_NOT_DECLARATIONS = ("nvidia_detail", "nvcc_detail", "hcc_detail", "hip_prof_str.h", "cuda", "cub")


def find_root() -> str | None:
    """ROCm's prefix, where no CMake variable has a say."""
    found = find_installation()
    return found.root if found else None


class Rocm:
    """The headers below some include folders. With none, or for a missing library, all is assumed."""

    def __init__(self, include_dirs: list[str]) -> None:
        self.include_dirs = include_dirs
        self._headers: dict[str, list[str]] = {}
        self._texts: dict[str, bytes] = {}
        self._main: dict[str, str | None] = {}

    library_of_header = staticmethod(library_of_header)

    def locate(self, header: str) -> str | None:
        return next(filter(os.path.exists, (f"{folder}/{header}" for folder in self.include_dirs)), None)

    def main_header(self, library: str) -> str | None:
        if library not in self._main:
            headers = LIBRARIES.get(library, RUNTIME).headers
            self._main[library] = next(filter(None, map(self.locate, headers)), None)
        return self._main[library]

    def version(self) -> str:
        text = self._text(path) if (path := self.locate("hip/hip_version.h")) else b""
        words = text.decode(errors="replace").split()
        keys = [f"HIP_VERSION_{part}" for part in ("MAJOR", "MINOR", "PATCH")]
        return ".".join(words[words.index(key) + 1] for key in keys if key in words) or "unknown"

    def least_standard(self, libraries: Iterable[str]) -> int:
        """The oldest C++ standard in which the headers of all these libraries compile; 0 for any."""
        if {"hipcub", "rocthrust"}.isdisjoint(libraries):
            return 0
        # Both are built on rocPRIM, which refuses an older standard with a message.
        text = self._text(path) if (path := self.locate("rocprim/config.hpp")) else b""
        demand = re.search(rb"#\s*error.*requires at least C\+\+(\d\d)", text)
        return int(demand[1]) if demand else 14

    def identity_paths(self) -> list[str]:
        """What changes when ROCm is upgraded. Packages keep their files' times, but not their folders'."""
        headers = filter(
            None, [self.locate("hip/hip_version.h"), *map(self.main_header, ["hip", *LIBRARIES])]
        )
        return sorted({path for header in headers for path in (header, os.path.dirname(header))})

    def has_header(self, header: bytes, library: str) -> bool:
        return not self.main_header(library) or bool(self.locate(os.fsdecode(header)))

    def declares(self, name: bytes, library: str) -> bool:
        if not self.main_header(library):
            return True
        # A library's table also holds types of the libraries beneath it.
        owners = [library, *(other for other in LIBRARIES if other.encode() in name.lower()), "hip"]
        return any(
            _is_in_code(name, self._text(path)) for owner in owners for path in self._headers_of(owner)
        )

    def _headers_of(self, library: str) -> list[str]:
        if library not in self._headers:
            self._headers[library] = paths = list(filter(None, [self.main_header(library)]))
            for top in filter(None, map(self.locate, LIBRARIES.get(library, RUNTIME).folders)):
                for folder, subfolders, files in os.walk(top):
                    subfolders[:] = sorted(set(subfolders).difference(_NOT_DECLARATIONS))
                    paths += [f"{folder}/{name}" for name in sorted(files) if name not in _NOT_DECLARATIONS]
        return self._headers[library]

    def _text(self, path: str) -> bytes:
        if path not in self._texts:
            try:
                with open(path, "rb") as file:
                    self._texts[path] = file.read()
            except FileNotFoundError:  # A dangling link declares nothing.
                self._texts[path] = b""
        return self._texts[path]


def _is_in_code(name: bytes, text: bytes) -> bool:
    """Whether a header holds the whole name outside its comments."""
    end = 0
    while (start := text.find(name, end)) >= 0:
        end = start + len(name)
        if (start and text[start - 1] in _WORD) or (end < len(text) and text[end] in _WORD):
            continue
        if b"//" in text[text.rfind(b"\n", 0, start) + 1 : start]:
            continue
        if text.rfind(b"/*", 0, start) <= text.rfind(b"*/", 0, start):
            return True
    return False
