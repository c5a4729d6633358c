"""What the last run knew of each file, so that the next one reads only what changed."""

from __future__ import annotations

import json
import os
import zlib

from .files import write_atomically

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..translate.result import Finding, Include

FORMAT_VERSION = 1
# The file is JSON with one line for each record, so that an unchanged record needs no encoding.
_HEAD = b'{"format_version": %d, "checksum": "%08x", "tree": [\n'
_HEAD_SIZE = len(_HEAD % (FORMAT_VERSION, 0))
_SEPARATOR, _END = b",\n", b"\n]}\n"
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Record:
    """One file of a tree. Only the fields that differ from these defaults are stored."""

    source = ""
    # Of the source when it was read; empty if it was so new that a further edit might go unseen.
    signature = ""
    size = 0
    checksum = 0
    # The checksum without include lines, which differ between trees that agree on everything else.
    meaning = 0
    # Whether links give the source several twins in this tree.
    is_aliased = False
    own: Sequence[str] = ()
    includes: Sequence[Include] = ()
    # The included names that lead to no file of the project, by their delimiters.
    absent_quoted: Sequence[str] = ()
    absent_angled: Sequence[str] = ()
    findings: Sequence[Finding] = ()
    # name, certainty, line
    libraries: Sequence[tuple[str, int, int]] = ()
    defines: Sequence[str] = ()
    claims: Sequence[str] = ()
    used_rules: Sequence[int] = ()

    def __init__(self, fields: dict[str, Any] | None = None) -> None:
        if fields:
            self.__dict__ = fields

    def fields(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value}


class Manifest:
    def __init__(self) -> None:
        self.is_intact = False
        self.written_ns = 0
        self.fingerprint = ""
        self.records: dict[str, Record] = {}
        # For each file that stands for others in a build graph, a checksum of those.
        self.closures: dict[str, int] = {}
        self._lines: dict[Record, bytes] = {}

    @classmethod
    def load(cls, path: str) -> Manifest:
        """One that is missing, damaged or of an unknown format is an empty one."""
        manifest = cls()
        try:
            with open(path, "rb", buffering=0) as file:
                data, written = file.readall(), os.fstat(file.fileno()).st_mtime_ns
            body = data[_HEAD_SIZE : -len(_END)]
            if data.startswith(_HEAD % (FORMAT_VERSION, zlib.crc32(body))):
                facts, *files = json.loads(data)["tree"]
                manifest.fingerprint, manifest.closures = facts["fingerprint"], facts["closures"]
                manifest.records = {twin: Record(fields) for twin, fields in files}
                manifest._lines = dict(
                    zip(manifest.records.values(), body.split(_SEPARATOR)[1:], strict=True)
                )
                manifest.is_intact, manifest.written_ns = True, written
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return cls()
        return manifest

    def save(self, path: str, previous: Manifest) -> None:
        lines = [_encode({"fingerprint": self.fingerprint, "closures": self.closures}).encode()]
        for twin in sorted(self.records):
            record = self.records[twin]
            lines.append(previous._lines.get(record) or _encode([twin, record.fields()]).encode())
        body = _SEPARATOR.join(lines)
        write_atomically(path, _HEAD % (FORMAT_VERSION, zlib.crc32(body)) + body + _END)
