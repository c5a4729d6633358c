"""What the last run knew of each file, so that the next one reads only what changed."""

from __future__ import annotations

import json
import os
import zlib

from .files import write_atomically

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..translate.result import Finding, Include

FORMAT_VERSION = 1
_HEAD = b'{"format_version": %d, "checksum": "%08x", "tree": '
_HEAD_SIZE = len(_HEAD % (FORMAT_VERSION, 0))


class Record:
    """One file of a tree."""

    def __init__(self, source: str) -> None:
        self.source = source
        # Of the source when it was read; empty if it was so new that a further edit might go unseen.
        self.signature = ""
        self.size = 0
        self.checksum = 0
        # The checksum without include lines, which differ between trees that agree on everything else.
        self.meaning = 0
        # Whether links give the source several twins in this tree.
        self.is_aliased = False
        self.own: list[str] = []
        self.includes: list[Include] = []
        self.findings: list[Finding] = []
        self.libraries: dict[str, tuple[int, int]] = {}
        self.defines: list[str] = []
        self.claims: list[str] = []
        self.used_rules: list[int] = []

    @classmethod
    def restore(cls, fields: dict[str, Any]) -> Record:
        record = cls.__new__(cls)
        record.__dict__ = fields
        return record


class Manifest:
    def __init__(self) -> None:
        self.is_intact = False
        self.written_ns = 0
        self.fingerprint = ""
        self.records: dict[str, Record] = {}
        # For each file that stands for others in a build graph, a checksum of those.
        self.closures: dict[str, int] = {}

    @classmethod
    def load(cls, path: str) -> Manifest:
        """One that is missing, damaged or of an unknown format is an empty one."""
        manifest = cls()
        try:
            with open(path, "rb") as file:
                data, written = file.read(), os.fstat(file.fileno()).st_mtime_ns
            body = data[_HEAD_SIZE:-2]
            if data.startswith(_HEAD % (FORMAT_VERSION, zlib.crc32(body))):
                tree = json.loads(body)
                manifest.fingerprint, manifest.closures = tree["fingerprint"], tree["closures"]
                manifest.records = {twin: Record.restore(fields) for twin, fields in tree["files"].items()}
                manifest.is_intact, manifest.written_ns = True, written
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return cls()
        return manifest

    def save(self, path: str) -> None:
        files = {twin: vars(self.records[twin]) for twin in sorted(self.records)}
        tree = {"fingerprint": self.fingerprint, "closures": self.closures, "files": files}
        body = json.dumps(tree, separators=(",", ":"), check_circular=False).encode()
        write_atomically(path, _HEAD % (FORMAT_VERSION, zlib.crc32(body)) + body + b"}\n")
