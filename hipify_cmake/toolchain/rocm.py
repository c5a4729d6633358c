"""Finds ROCm's headers and answers what they declare."""

from __future__ import annotations

import os

from ..errors import UserError
from .libraries import LIBRARIES, RUNTIME, library_of_header

ASSUMED_RELEASE = "6.4"
_WORD = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")
# HIP's wrappers for NVIDIA GPUs, and its tracing strings, mention names that AMD code cannot use.
_NOT_DECLARATIONS = ("nvidia_detail", "nvcc_detail", "hcc_detail", "hip_prof_str.h", "cuda", "cub")


def is_root(folder: str) -> bool:
    return os.path.isfile(f"{folder}/include/{RUNTIME.headers[0]}")


def find_root(given: str = "") -> str | None:
    """ROCm's prefix: the one given, `ROCM_PATH`, `/opt/rocm`, the one around `hipcc`, or the system's."""
    if named := given or os.environ.get("ROCM_PATH"):
        if not is_root(named):
            raise UserError(
                f"ROCM_PATH is {named}, which has no include/{RUNTIME.headers[0]}. "
                "Set it to ROCm's prefix, such as /opt/rocm, or unset it."
            )
        return os.path.abspath(named)
    programs = (f"{folder}/hipcc" for folder in os.environ.get("PATH", "").split(os.pathsep) if folder)
    around = [os.path.dirname(os.path.dirname(os.path.realpath(p))) for p in programs if os.path.isfile(p)]
    candidates = [root for root in around if root != "/usr"] + ["/opt/rocm", "/usr"]
    return next(filter(is_root, candidates), None) or _newest_side_by_side()


def _newest_side_by_side() -> str | None:
    names = os.listdir("/opt") if os.path.isdir("/opt") else []
    roots = [f"/opt/{name}" for name in names if name.startswith("rocm-") and is_root(f"/opt/{name}")]
    return max(roots, key=lambda root: [part.zfill(4) for part in root[10:].split(".")], default=None)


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
