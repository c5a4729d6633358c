"""The project's targets, as cmake/detail/survey.cmake describes them."""

from __future__ import annotations

import os

from ..tree.files import read_bytes
from . import genex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Values may hold any printable character, and line ends.
_FIELD, _RECORD = "\x1f", "\x1e"
_WITHOUT_LINK = ("STATIC_LIBRARY", "OBJECT_LIBRARY")


class Properties(dict[str, str]):
    """One that is not set is empty."""

    def __init__(self) -> None:
        self._members: dict[str, frozenset[str]] = {}

    def __missing__(self, _: str) -> str:
        return ""

    def entries(self, name: str) -> list[str]:
        return genex.split(self[name])

    def members(self, name: str) -> frozenset[str]:
        if name not in self._members:
            self._members[name] = frozenset(self.entries(name))
        return self._members[name]


class Survey:
    def __init__(self, path: str) -> None:
        kinds: dict[str, dict[str, Properties]] = {}
        for record in filter(None, os.fsdecode(read_bytes(path)).split(_RECORD)):
            kind, name, key, value = record.split(_FIELD, 3)
            kinds.setdefault(kind, {}).setdefault(name, Properties())[key] = value
        self.project = kinds["project"][""]
        self.targets = kinds.get("target", {})
        self.own_targets = {name: target for name, target in self.targets.items() if not target["IMPORTED"]}
        self.folders = kinds.get("folder", {})
        self.sources = kinds.get("source", {})
        self.aliases = {name: alias["OF"] for name, alias in kinds.get("alias", {}).items()}
        self.facts = {"PLATFORM_ID": self.project["SYSTEM_NAME"]}
        if not self.project["CONFIGURATIONS"]:
            self.facts["CONFIG"] = self.project["BUILD_TYPE"]
        self._links: dict[tuple[str, str], list[genex.Item]] = {}

    def links(self, name: str, property: str) -> list[genex.Item]:
        """The link items that may hold, each with its target's real name."""
        if (name, property) not in self._links:
            items = self._links[name, property] = []
            for item in genex.items(self.targets[name][property]):
                if item.truth(self.facts) is not False:
                    items += [genex.Item(self.aliases.get(t, t), item.guards) for t in _names_in(item.text)]
        return self._links[name, property]

    def visible(self, name: str) -> list[str]:
        """The targets whose usage requirements reach a target's units."""
        found = {name: None}
        pending = self.links(name, "LINK_LIBRARIES")[::-1]
        while pending:
            item = pending.pop()
            if item.text in self.targets and item.text not in found and "LINK_ONLY" not in item.guards:
                found[item.text] = None
                pending += self.links(item.text, "INTERFACE_LINK_LIBRARIES")[::-1]
        return list(found)[1:]

    def linked_in(self, name: str) -> list[str]:
        """The targets whose objects may become a part of a target's file."""
        return [each for each in self.linked(name) if self.targets[each]["TYPE"] in _WITHOUT_LINK]

    def linked(self, name: str) -> list[str]:
        found, pending = {name: None}, [(name, "LINK_LIBRARIES"), (name, "SOURCES")]
        while pending:
            for item in self.links(*pending.pop()):
                if item.text in self.targets and item.text not in found:
                    found[item.text] = None
                    pending += [(item.text, "INTERFACE_LINK_LIBRARIES"), (item.text, "INTERFACE_SOURCES")]
                    if self.targets[item.text]["TYPE"] == "STATIC_LIBRARY":
                        pending.append((item.text, "SOURCES"))
        return list(found)[1:]


def _names_in(link: str) -> Iterator[str]:
    """Looks into such forms as $<LINK_LIBRARY:WHOLE_ARCHIVE,a,b> and $<TARGET_OBJECTS:a>."""
    for node in genex.parse(link) if link.startswith("$<") else [link]:
        if isinstance(node, str):
            yield node
        else:
            for argument in node.arguments or ():
                for entry in genex.split(genex.text(argument)):
                    yield from _names_in(entry)
