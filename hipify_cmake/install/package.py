"""Runs after CMake has installed a project, and makes the installed package usable without this tool."""

import os
import re
import sys
from pathlib import Path

from ..build.state import LINKER_SCRIPT, load_states
from ..project.survey import Survey
from ..toolchain.flags import HEADERS
from ..tree.files import is_below, is_header, read_bytes, write_if_changed
from .archives import device_code_archive
from .headers import InstalledHeaders, replace_installed
from .places import device_code_file, script_file

# What a package's configuration file would ask of its consumers' machines.
_NEEDS_CUDA = (
    rb"(?im)^([ \t]*)(?:find_(?:dependency|package)\s*\(\s*(CUDAToolkit|CUDA|cuDNN|NCCL)(?=[\s)])[^()]*"
    rb"|enable_language\s*\(\s*(CUDA)\s*)\)"
)


class Installation:
    def __init__(self, survey_path: str, prefix: str) -> None:
        self._project = Survey(survey_path).project
        self._states = load_states(self._project["BINARY_DIR"])
        self._staging, self._prefix = os.environ.get("DESTDIR", ""), os.path.abspath(prefix or "/")
        self.added: list[str] = []

    def finish(self, manifest: list[str]) -> None:
        paths = [os.path.abspath(self._staging + path) for path in manifest]
        project = self._project
        device_code = device_code_file(project["PROJECT_NAME"])
        sources = _sources_of_rules(f"{project['BINARY_DIR']}/cmake_install.cmake")
        # Installing into the source folder can make a file its own copy.
        paths = [path for path in paths if os.path.isfile(path) and not _is_among(path, sources)]
        if headers := list(filter(is_header, paths)):
            InstalledHeaders(self._states, headers).translate(everything=bool(project["IS_DROP_IN"]))
        texts = [self._serve_package_file(path) for path in paths if path.endswith(".cmake")]
        if any(os.fsencode(f"/{device_code}") in text for text in texts):
            archives = [path for path in paths if path.endswith(".a")]
            self._add(device_code, device_code_archive(archives, project["HIP_COMPILER"], project["AR"]))

    def _serve_package_file(self, path: str) -> bytes:
        text = read_bytes(path)
        if re.search(r"(Config|-config|[Dd]ependencies)\.cmake$", path):
            without = re.sub(_NEEDS_CUDA, _found_already, text)
            if without != text:
                replace_installed(path, without)
        # An earlier release may have written the text.
        for folder in set(re.findall(rb"/(include/hipify-cmake-[\w.]+)/overlay", text)):
            for file in filter(Path.is_file, sorted(HEADERS.rglob("*"))):
                self._add(f"{folder.decode()}/{file.relative_to(HEADERS)}", file.read_bytes())
        for state in self._states:
            script = script_file(self._project["PROJECT_NAME"], state.name)
            if os.fsencode(f"/{script}") in text:
                self._add(script, read_bytes(state.path(LINKER_SCRIPT)))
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


def finish_installation(survey_path: str, manifest_path: str, prefix: str) -> None:
    """Prints the files that it added, for CMake's manifest."""
    installation = Installation(survey_path, prefix)
    installation.finish(os.fsdecode(read_bytes(manifest_path)).splitlines())
    sys.stdout.buffer.write(os.fsencode("\n".join(installation.added)))
