"""The project as cmake/detail/project/survey.cmake describes it, and the links between its targets."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from ..dropin import genex
from ..dropin.genex import Item

_WITHOUT_LINK = ("STATIC_LIBRARY", "OBJECT_LIBRARY")


class Properties(dict[str, str]):
    """One that is not set is empty."""

    def __missing__(self, _: str) -> str:
        return ""

    def entries(self, name: str) -> list[str]:
        return genex.split(self[name])

    def is_on(self, name: str) -> bool:
        return genex.is_true(self[name])

    def pairs(self, name: str) -> dict[str, str]:
        return dict(entry.split("=", 1) for entry in self.entries(name))


class Survey:
    def __init__(self, path: str | Path) -> None:
        kinds: dict[str, dict[str, Properties]] = defaultdict(lambda: defaultdict(Properties))
        for kind, name, key, value in json.loads(os.fsdecode(Path(path).read_bytes()), strict=False):
            kinds[kind][name][key] = value
        self.project, self.folders, self.calls = kinds["project"][""], kinds["folder"], kinds["call"]
        # For each target, and each folder that may generate files for it, the target that can wait for those.
        self.inputs = kinds["inputs"]
        self.all_targets = dict(kinds["target"])
        self.targets = {name: t for name, t in self.all_targets.items() if t["TYPE"] != "UTILITY"}
        self.own_targets = {name: t for name, t in self.targets.items() if not t.is_on("IMPORTED")}
        self._sources = {kind[7:]: files for kind, files in kinds.items() if kind.startswith("source ")}
        self.generated = {p for files in self._sources.values() for p in files if files[p].is_on("GENERATED")}
        self._aliases = {name: alias["OF"] for name, alias in kinds["alias"].items()}

        project = self.project
        self.platform, self.binary_dir = project["PLATFORM"], project["BINARY_DIR"]
        # The folders and files of the platform's libraries. A library of headers has no file.
        self.includes = tuple(dict.fromkeys(map(os.path.normpath, project.entries("INCLUDES"))))
        # Those and the compilers' own.
        implicit = (
            project.entries(f"{language}_IMPLICIT_INCLUDE_DIRECTORIES") for language in ("CXX", "HIP")
        )
        self.toolchain_dirs = tuple(dict.fromkeys(chain(self.includes, *implicit, ["/usr/include"])))
        self.installed = project.pairs("INSTALLED")
        is_multi = "Multi-Config" in project["GENERATOR"]
        self.configurations = project.entries("CONFIGURATION_TYPES" if is_multi else "BUILD_TYPE")
        # What generator expressions read as.
        self.facts = {"PLATFORM_ID": project["SYSTEM_NAME"]}
        self.facts |= {} if is_multi else {"CONFIG": project["BUILD_TYPE"]}
        self.links, self.usage = cache(self._links), cache(self._usage)

    def folder_of(self, name: str) -> Properties:
        return self.folders[self.targets[name]["SOURCE_DIR"]]

    def source(self, name: str, path: str) -> Properties:
        """The properties of a file, as a target's folder sees them."""
        return self._sources.get(self.targets[name]["SOURCE_DIR"], {}).get(path) or Properties()

    def items(self, value: str) -> list[Item]:
        """The items that may be there, each under the conditions that only CMake can decide."""
        possible = (item for item in genex.items(value) if item.truth(self.facts) is not False)
        return [Item(item.text, item.open_guards(self.facts)) for item in possible]

    def _links(self, name: str, property: str) -> list[Item]:
        """The link items that may hold, each with its target's real name."""
        return [
            Item(self._aliases.get(text, text), item.guards)
            for item in genex.items(self.targets[name][property])
            if item.truth(self.facts) is not False
            for text in _names_in(item.text)
        ]

    def _usage(self, name: str) -> list[Item]:
        """The targets whose usage requirements reach a target's units, in CMake's order."""
        found: dict[tuple[str, tuple[str, ...]], None] = {(name, ()): None}
        pending = self.links(name, "LINK_LIBRARIES")[::-1]
        while pending:
            item = pending.pop()
            guards = tuple(sorted(set(item.open_guards(self.facts))))
            is_new = (item.text, ()) not in found and (item.text, guards) not in found
            if is_new and item.text in self.targets and "LINK_ONLY" not in item.guards:
                found[item.text, guards] = None
                further = reversed(self.links(item.text, "INTERFACE_LINK_LIBRARIES"))
                pending += [Item(each.text, guards + each.guards) for each in further]
        return [Item(*each) for each in found][1:]

    def visible(self, name: str) -> list[str]:
        return list(dict.fromkeys(item.text for item in self.usage(name)))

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
