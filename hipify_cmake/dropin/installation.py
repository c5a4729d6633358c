"""Runs after CMake has installed a project, and makes the installed package usable without this tool."""

from __future__ import annotations

import os
import re
import sys

from ..tree.files import HEADER_SUFFIXES, is_below, suffix, write_if_changed
from ..tree.inputs import PACKAGE
from .installed_archives import link_device_code
from .installed_headers import InstalledHeaders, replace_installed

# What a package's configuration file would ask of its consumers' machines.
_NEEDS_CUDA = (
    rb"(?im)^([ \t]*)(?:find_(?:dependency|package)\s*\(\s*(CUDAToolkit|CUDA|cuDNN|NCCL)(?=[\s)])[^()]*"
    rb"|enable_language\s*\(\s*(CUDA)\s*)\)"
)


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


class Installation:
    def __init__(self, request_path: str, prefix: str) -> None:
        self._request: dict[str, list[str]] = {}
        for key, _, value in (line.partition("=") for line in os.fsdecode(_read(request_path)).splitlines()):
            self._request.setdefault(key, []).append(value)
        self._staging, self._prefix = os.environ.get("DESTDIR", ""), os.path.abspath(prefix or "/")
        self.added: list[str] = []

    def finish(self, manifest: list[str]) -> None:
        paths = [os.path.abspath(self._staging + path) for path in manifest]
        sources = _sources_of_rules(f"{self._request['binary_dir'][0]}/cmake_install.cmake")
        # Installing into the source folder can make a file its own copy.
        paths = [path for path in paths if os.path.isfile(path) and not _is_among(path, sources)]
        states = self._request.get("states", [])
        if headers := [path for path in paths if suffix(path) in HEADER_SUFFIXES]:
            InstalledHeaders(states, headers).translate(everything="is_drop_in" in self._request)
        texts = [self._serve_package_file(path) for path in paths if path.endswith(".cmake")]
        device_code = self._request["device_code"][0]
        if any(os.fsencode(f"/{device_code}") in text for text in texts):
            archives = [path for path in paths if path.endswith(".a")]
            tools = (self._request[name][0] for name in ("compiler", "archiver"))
            self._add(device_code, link_device_code(archives, *tools))

    def _serve_package_file(self, path: str) -> bytes:
        text = _read(path)
        if re.search(r"(Config|-config|[Dd]ependencies)\.cmake$", path):
            without = re.sub(_NEEDS_CUDA, _found_already, text)
            if without != text:
                replace_installed(path, without)
        headers = self._request["headers_dir"][0]
        if os.fsencode(f"/{headers}/overlay") in text:
            for folder, _, names in os.walk(f"{PACKAGE}/include"):
                for name in names:
                    self._add(
                        f"{headers}{folder.removeprefix(f'{PACKAGE}/include')}/{name}",
                        _read(f"{folder}/{name}"),
                    )
        for script, state in zip(
            self._request.get("scripts", []), self._request.get("states", []), strict=True
        ):
            if os.fsencode(f"/{script}") in text:
                self._add(script, _read(f"{state}/libraries.ld"))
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
    text = os.fsdecode(_read(script))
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
    installation.finish(os.fsdecode(_read(manifest_path)).splitlines())
    sys.stdout.buffer.write(os.fsencode("\n".join(installation.added)))
