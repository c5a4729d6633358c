"""The hand-kept data of one family of names: `data/<family>.toml`."""

import re
import sys
from typing import Any

from tables.places import DATA, GeneratorError
from tables.rows import Row
from tables.wheels import LATEST_RELEASE, MAIN_RELEASE

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

# Families whose types all others use.
SHARED = ("runtime", "driver", "half", "bf16", "fp8", "complex")
SECTIONS = ("pairs", "same", "adapted", "refused", "notes", "includes")
KEYS = {"title", "extends", "cuda", "rocm", "naming", "types", "converted", *SECTIONS}


class Section:
    """Entries by regex. An exact key wins, then the first key that matches."""

    def __init__(self, title: str, entries: dict[str, Any]) -> None:
        self.title = title
        self.entries = entries
        self.patterns = [re.compile(key) for key in entries if not re.fullmatch(r"[\w:]+", key)]
        self.unused = set(entries)

    def row(self, name: str, kind: str) -> Row | None:
        patterns = [re.compile(re.escape(name))] if name in self.entries else self.patterns
        match = next(filter(None, (pattern.fullmatch(name) for pattern in patterns)), None)
        if not match:
            return None
        key = name if name in self.entries else match.re.pattern
        self.unused.discard(key)
        entry = self.entries[key]
        if not isinstance(entry, dict):
            entry = {"note" if kind == "refused" else "target": entry}
        target = entry.get("target", "")
        target = match.expand(target if isinstance(target, str) else "|".join(target))
        note = match.expand(entry.get("note", ""))
        return Row(name, target, kind if target else "refused", entry.get("code", ""), note)


class Family:
    def __init__(self, name: str) -> None:
        data = _read(name)
        self.name = name
        self.path = DATA / f"{name}.toml"
        self.title: str = data.get("title", "")
        self.cuda: dict[str, Any] = data.get("cuda", {})
        self.rocm: dict[str, Any] = data.get("rocm", {})
        self.releases: list[str] = self.cuda.get("releases", [MAIN_RELEASE, LATEST_RELEASE])
        self.library: str = self.rocm.get("library", "ROCm")
        self.rules: list[list[str]] = data.get("naming", {}).get("rules", [])
        self.types: dict[str, list[str]] = data.get("types", {})
        self.converted: dict[str, list[str]] = data.get("converted", {})
        try:
            self.sections = [Section(title, data.get(title, {})) for title in SECTIONS]
        except re.error as error:
            raise GeneratorError(f"{self.path}: the key {error.pattern!r} is no regex: {error}") from None
        self.pairs, self.same, self.adapted, self.refused, self.notes, self.includes = self.sections

    def owns(self, name: str, file: str) -> bool:
        return bool(
            re.fullmatch(self.cuda["files"], file)
            and re.fullmatch(self.cuda["public"], name)
            and not re.fullmatch(self.cuda.get("private", ""), name)
        )

    def unused_keys(self) -> list[str]:
        return [f"[{section.title}] {key}" for section in self.sections for key in sorted(section.unused)]


def all_families() -> list[Family]:
    """The families with a table of their own, each after those whose types it uses."""
    families = [family for path in sorted(DATA.glob("*.toml")) if (family := Family(path.stem)).title]
    order = {name: rank for rank, name in enumerate(SHARED)}
    return sorted(families, key=lambda family: (order.get(family.name, len(order)), "uses" in family.rocm))


def _read(name: str) -> dict[str, Any]:
    path = DATA / f"{name}.toml"
    try:
        data = tomllib.loads(path.read_text())
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise GeneratorError(f"{path}: {error}") from None
    if unknown := data.keys() - KEYS:
        raise GeneratorError(f"{path}: unknown key {min(unknown)}; the keys are {', '.join(sorted(KEYS))}")
    for key, inherited in (_read(data["extends"]) if "extends" in data else {}).items():
        if isinstance(inherited, dict):
            own = data.get(key, {})
            data[key] = own | {name: entry for name, entry in inherited.items() if name not in own}
    return data
