"""Runs after CMake has installed a project, and makes the installed package usable without this tool."""

from __future__ import annotations

import os
import re
import sys

from ..build.lines import Request
from ..tree.files import HEADER_SUFFIXES, is_below, read_bytes, suffix, write_if_changed
from ..tree.inputs import PACKAGE
from .installed_archives import link_device_code
from .installed_headers import InstalledHeaders, replace_installed

# What a package's configuration file would ask of its consumers' machines.
_NEEDS_CUDA = (
    rb"(?im)^([ \t]*)(?:find_(?:dependency|package)\s*\(\s*(CUDAToolkit|CUDA|cuDNN|NCCL)(?=[\s)])[^()]*"
    rb"|enable_language\s*\(\s*(CUDA)\s*)\)"
)


class InstallRequest(Request):
    """What cmake/detail/installation.cmake writes. Paths of what is added are relative to the prefix."""

    def __init__(self, path: str) -> None:
        super().__init__()
        # For each tree, its state folder and the place of its linker script.
        self.states: list[str] = []
        self.scripts: list[str] = []
        self.headers_dir = self.device_code = self.compiler = self.archiver = ""
        self.is_drop_in = False
        self.read(path)


class Installation:
    def __init__(self, request_path: str, prefix: str) -> None:
        self._request = InstallRequest(request_path)
        self._staging, self._prefix = os.environ.get("DESTDIR", ""), os.path.abspath(prefix or "/")
        self.added: list[str] = []

    def finish(self, manifest: list[str]) -> None:
        paths = [os.path.abspath(self._staging + path) for path in manifest]
        request = self._request
        sources = _sources_of_rules(f"{request.binary_dir}/cmake_install.cmake")
        # Installing into the source folder can make a file its own copy.
        paths = [path for path in paths if os.path.isfile(path) and not _is_among(path, sources)]
        if headers := [path for path in paths if suffix(path) in HEADER_SUFFIXES]:
            InstalledHeaders(request.states, headers).translate(everything=request.is_drop_in)
        texts = [self._serve_package_file(path) for path in paths if path.endswith(".cmake")]
        if any(os.fsencode(f"/{request.device_code}") in text for text in texts):
            archives = [path for path in paths if path.endswith(".a")]
            self._add(request.device_code, link_device_code(archives, request.compiler, request.archiver))

    def _serve_package_file(self, path: str) -> bytes:
        text = read_bytes(path)
        if re.search(r"(Config|-config|[Dd]ependencies)\.cmake$", path):
            without = re.sub(_NEEDS_CUDA, _found_already, text)
            if without != text:
                replace_installed(path, without)
        headers = self._request.headers_dir
        if os.fsencode(f"/{headers}/overlay") in text:
            for folder, _, names in os.walk(f"{PACKAGE}/include"):
                for name in names:
                    self._add(
                        f"{headers}{folder.removeprefix(f'{PACKAGE}/include')}/{name}",
                        read_bytes(f"{folder}/{name}"),
                    )
        for script, state in zip(self._request.scripts, self._request.states, strict=True):
            if os.fsencode(f"/{script}") in text:
                self._add(script, read_bytes(f"{state}/libraries.ld"))
        return text

    def _add(self, relative: str, data: bytes) -> None:
        path = os.path.join(self._prefix, relative)
        if path not in self.added:
            write_if_changed(self._staging + path, data)
            self.added.append(path)


def _found_already(match: re.Match[bytes]) -> bytes:
    found = b"set(%s_FOUND TRUE) " % match[2] if match[2] else b""
    return match[1] + found + b"#[[This package was built for AMD, and needs no CUDA.]]"


def _sources_of_rules(script: str) -> set[str]:
    """The files and folders that the install scripts copy from."""
    text = os.fsdecode(read_bytes(script))
    lists = re.findall(r'\bFILES((?:\s+"[^"]*")+)', text)
    sources = {os.path.realpath(path) for files in lists for path in re.findall(r'"(/[^"]*)"', files)}
    for below in re.findall(r'include\("(/[^"]*/cmake_install\.cmake)"\)', text):
        sources |= _sources_of_rules(below) if os.path.isfile(below) else set()
    return sources


def _is_among(path: str, sources: set[str]) -> bool:
    """A link is a file of its own here: replacing it leaves its target alone."""
    real = os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))
    return real in sources or any(is_below(real, source) for source in sources)


def finish_installation(request_path: str, manifest_path: str, prefix: str) -> None:
    """Prints the files that it added, for CMake's manifest."""
    installation = Installation(request_path, prefix)
    installation.finish(os.fsdecode(read_bytes(manifest_path)).splitlines())
    sys.stdout.buffer.write(os.fsencode("\n".join(installation.added)))
