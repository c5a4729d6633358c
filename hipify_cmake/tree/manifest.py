"""What the last run knew of each file, so that the next one reads only what changed."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..translate.result import Finding, Include
from .files import write_atomically

FORMAT_VERSION = 1
# The file is JSON with one line for each record, so that an unchanged record needs no encoding.
_HEAD = b'{"format_version": %d, "checksum": "%08x", "tree": [\n'
_HEAD_SIZE = len(_HEAD % (FORMAT_VERSION, 0))
_SEPARATOR, _END = b",\n", b"\n]}\n"
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(eq=False)
class Record:
    """One file. Only the fields that differ from these defaults are stored."""

    source: str = ""
    # Of the source when it was read; empty if it was so new that a further edit might go unseen.
    signature: str = ""
    size: int = 0
    checksum: int = 0
    # The checksum without include lines, which differ between trees that agree on everything else.
    meaning: int = 0
    # What all twins of the source have in common. Both are noted only where a unit sees several trees.
    identity: str = ""
    # What the rest of the tree asks of the file: the names that stay as they are,
    own: Sequence[str] = ()
    # a guard, as links give the source several twins,
    is_aliased: bool = False
    # and silence, as it comes from a SYSTEM folder.
    is_system: bool = False
    includes: Sequence[Include] = ()
    # The included names that lead to no file of the project, by their delimiters.
    absent_quoted: Sequence[str] = ()
    absent_angled: Sequence[str] = ()
    # The names of `#include_next`.
    next_includes: Sequence[str] = ()
    # Those of them that no later folder has.
    dead_ends: Sequence[str] = ()
    # For each `#include MACRO`: the macro, or "" for a longer expression, and whether it may be undefined.
    computed: Sequence[tuple[str, bool]] = ()
    # Each macro that is defined as a header's name, and that name with its delimiters.
    header_macros: Sequence[tuple[str, str]] = ()
    # A checksum of the files that its includes can lead to.
    reach: int = 0
    # Of a file that is only scanned: "cuda" or "hip" if it holds code for that.
    dialect: str = ""
    findings: Sequence[Finding] = ()
    # name, certainty, line
    libraries: Sequence[tuple[str, int, int]] = ()
    defines: Sequence[str] = ()
    claims: Sequence[str] = ()
    facts: Sequence[str] = ()
    used_rules: Sequence[int] = ()


@dataclass
class Manifest:
    fingerprint: str = ""
    # By twin; a file that is only scanned stands under its own absolute path.
    records: dict[str, Record] = field(default_factory=dict)
    is_intact: bool = False
    written_ns: int = 0
    _lines: dict[Record, bytes] = field(default_factory=dict)

    @classmethod
    def load(cls, path: str) -> Manifest:
        """One that is missing, damaged or of an unknown format is an empty one."""
        try:
            data, written = Path(path).read_bytes(), Path(path).stat().st_mtime_ns
            body = data[_HEAD_SIZE : -len(_END)]
            if not data.startswith(_HEAD % (FORMAT_VERSION, zlib.crc32(body))):
                return cls()
            facts, *files = json.loads(data)["tree"]
            records = {twin: Record(**values) for twin, values in files}
            lines = dict(zip(records.values(), body.split(_SEPARATOR)[1:], strict=True))
            return cls(facts["fingerprint"], records, True, written, lines)
        except (OSError, ValueError, LookupError, TypeError):
            return cls()

    def save(self, path: str, previous: Manifest) -> None:
        lines = [_encode({"fingerprint": self.fingerprint}).encode()]
        for twin, record in sorted(self.records.items()):
            line = previous._lines.get(record)
            lines.append(line or _encode([twin, {k: v for k, v in vars(record).items() if v}]).encode())
        body = _SEPARATOR.join(lines)
        write_atomically(path, _HEAD % (FORMAT_VERSION, zlib.crc32(body)) + body + _END)
