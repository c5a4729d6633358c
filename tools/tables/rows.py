"""Rows of the tables, and their files."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    name: str
    target: str = ""
    kind: str = "refused"
    code: str = ""
    note: str = ""

    @property
    def alternatives(self) -> list[str]:
        return [target.partition("@")[0] for target in self.target.split("|") if target]

    def noting(self, note: str, code: str = "") -> "Row":
        return self._replace(note="; ".join(filter(None, (self.note, note))), code=code or self.code)


def is_ours(target: str) -> bool:
    return target.startswith(("hipify", "HIPIFY", "::hipify"))


def read_rows(path: Path) -> list[Row]:
    lines = path.read_text().splitlines()
    return [Row(*line.split("\t")) for line in lines if line and not line.startswith("#")]


def write_table(path: Path, comments: Iterable[str], rows: Iterable[tuple[str, ...]]) -> None:
    lines = [f"# {comment}" for comment in comments] + ["\t".join(row).rstrip("\t") for row in sorted(rows)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n")
