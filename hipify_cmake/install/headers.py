"""Replaces the headers that a project's install rules have copied by their translations."""

import os
import re
import sys
from collections import defaultdict

from ..build.compile_commands import read_database
from ..build.state import TreeState
from ..errors import UserError
from ..report.compiler import format_findings
from ..translate.codes.code import ERROR
from ..translate.result import ELSEWHERE, IN_TREE, Resolution
from ..tree.files import holds, read_bytes, read_source, write_atomically
from ..tree.inputs import Inputs
from ..tree.manifest import Manifest, Record
from ..tree.prefix import original_of, with_headers
from ..tree.verdict import Finding

# CMake copies again when the times differ by a second, so the next installation starts from the original.
_LATER_NS = 2_000_000_000


def replace_installed(path: str, data: bytes) -> None:
    status = os.stat(path)
    write_atomically(path, data)
    os.chmod(path, status.st_mode)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns + _LATER_NS))


def _system_folders(binary_dir: str) -> set[str]:
    commands = "\n".join(entry["command"] for entry in read_database(binary_dir))
    return {folder.strip('"') for folder in re.findall(r'-isystem ("[^"]*"|\S+)', commands)}


def _is_copy_from(folders: set[str], path: str, data: bytes) -> bool:
    """What the build has not translated of a SYSTEM folder, the package must not either."""
    parts = path.split("/")
    return any(holds("/".join([top, *parts[at:]]), data) for top in folders for at in range(1, len(parts)))


class InstalledHeaders:
    """An installed header is known by its name and contents, and translated as its tree translated it."""

    def __init__(self, states: list[TreeState], paths: list[str]) -> None:
        self._paths, self._inputs = paths, [Inputs(state.options) for state in states]
        self._paths_by_name: dict[str, list[str]] = defaultdict(list)
        for path in paths:
            self._paths_by_name[os.path.basename(path)].append(path)
        self._by_name: dict[str, list[tuple[str, Inputs, Record]]] = defaultdict(list)
        for inputs in self._inputs:
            records = Manifest.load(inputs.options.manifest_path).records
            for twin, record in (pair for pair in records.items() if not os.path.isabs(pair[0])):
                is_override = inputs.layout.is_override(record.source)
                for original in inputs.layout.sources_of(twin) if is_override else [record.source]:
                    self._by_name[os.path.basename(original)].append((original, inputs, record))

    def translate(self, everything: bool) -> None:
        """With `everything`, also the headers that no unit has included."""
        system = _system_folders(self._inputs[0].options.binary_dir) if everything and self._inputs else None
        for path in self._paths:
            data = read_bytes(path)
            if original_of(path):  # A twin. Its consumers may not have the file that `#line` names.
                new = re.sub(rb'(?m)^(\xef\xbb\xbf)?#line 1 "/.*"\r?\n', rb"\1", data, count=1)
            elif known := self._find(path, data):
                new = self._as_in_tree(*known)
            elif system is not None and 0 not in data and not _is_copy_from(system, path, data):
                new = self._on_its_own(path, data)
            else:
                continue
            if new != data:
                replace_installed(path, new)

    def _find(self, path: str, data: bytes) -> tuple[str, Inputs, Record] | None:
        candidates = self._by_name.get(os.path.basename(path), [])
        return next((each for each in candidates if holds(each[0], data)), None)

    def _as_in_tree(self, original: str, inputs: Inputs, record: Record) -> bytes:
        if inputs.rules.paths:
            raise UserError(
                f"{original}: the [paths] rules rename headers, and install() cannot follow them. "
                "Install them with hipify_install_headers."
            )
        # The installed headers lie as the originals do, so includes of them stay as they are.
        places = {(name, quoted): found for name, quoted, _, found in record.includes}

        def resolve(name: str, quoted: bool) -> Resolution:
            where, _, source = places.get((name, quoted), (ELSEWHERE, "", ""))
            return (ELSEWHERE, "", "") if where == ELSEWHERE else (IN_TREE, "", source)

        result = inputs.translator.translate(
            read_source(record.source)[0],
            inputs.layout.relative(original),
            resolve,
            {name.encode() for name in record.own},
            verbatim=inputs.layout.is_override(record.source),
        )
        return with_headers(result.data, result.headers)

    def _on_its_own(self, path: str, data: bytes) -> bytes:
        def resolve(name: str, quoted: bool) -> Resolution:
            beside = os.path.normpath(os.path.join(os.path.dirname(path), name))
            is_toolkit = inputs.is_toolkit_header(name)
            namesakes = self._paths_by_name.get(os.path.basename(name), [])
            if quoted and beside != path and beside in namesakes:
                return (IN_TREE, "", beside)
            found = "" if is_toolkit else next((each for each in namesakes if each.endswith(f"/{name}")), "")
            return (IN_TREE if found else ELSEWHERE, "", found)

        inputs = self._inputs[0]
        result = inputs.translator.translate(data, os.path.basename(path), resolve)
        findings = [Finding(path, *fields) for fields in result.findings]
        sys.stderr.write(format_findings([f for f in findings if f.severity == ERROR or f.kind.wrong_answer]))
        return with_headers(result.data, result.headers)
