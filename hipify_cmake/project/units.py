"""Finds the files that a target compiles, under whatever conditions it lists them."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from ..dropin import genex
from ..dropin.genex import Item
from ..errors import UserError
from ..tree.files import DEVICE_SUFFIXES, UNIT_SUFFIXES, is_below, suffix
from .arguments import Arguments
from .plan import Plan

# In SOURCES, these go to the target as they are.
_NOT_TRANSLATED = r"\.(o|obj|a|so|s|S|asm|[fF][0-9]*|rc|map|md|txt|json|py|cmake|natvis)$"


@dataclass(frozen=True)
class Unit:
    path: str
    # A generator expression, or "1".
    condition: str
    # The target that lists it.
    owner: str


class Units:
    def __init__(self, plan: Plan, output_dirs: Collection[str]) -> None:
        self._plan, self._survey, self._output_dirs = plan, plan.survey, output_dirs
        self.of = cache(self._of)

    def language(self, name: str, path: str, owner: str = "") -> str:
        """CUDA, HIP, C or CXX; empty for a file that is not compiled."""
        source = self._survey.source(name, path)
        chosen = source["LANGUAGE"] or self._survey.source(owner or name, path)["LANGUAGE"]
        if source.is_on("HEADER_FILE_ONLY"):
            return ""
        if chosen in ("CUDA", "HIP", "C", "CXX"):
            return chosen
        if suffix(path) in DEVICE_SUFFIXES:
            return "CUDA" if suffix(path) == ".cu" else "HIP"
        return "" if suffix(path) not in UNIT_SUFFIXES else "C" if path.endswith(".c") else "CXX"

    def locate(self, name: str, *folders: str) -> str:
        """Below the first folder that has or generates it, else below the first."""
        paths = [os.path.normpath(os.path.join(folder, name)) for folder in folders]
        return next(
            (path for path in paths if os.path.exists(path) or path in self._survey.generated), paths[0]
        )

    def file(self, owner: str, item: Item) -> str | None:
        """The file that an item of a target's sources names; None if only CMake can tell."""
        target, name = self._survey.targets[owner], genex.evaluate(genex.parse(item.text), self._survey.facts)
        return name and self.locate(name, target["SOURCE_DIR"], target["BINARY_DIR"])

    def path(self, owner: str, item: Item) -> str | None:
        """The same, if that file is a unit to translate."""
        path = self.file(owner, item)
        if not path or not self.language(owner, path) or any(is_below(path, f) for f in self._output_dirs):
            return None
        # file(GENERATE) writes its files last. Any other missing file is CMake's to report.
        is_awaited = path in self._survey.generated or is_below(path, self._survey.binary_dir)
        return path if os.path.exists(path) or is_awaited else None

    def _of(self, name: str) -> list[Unit]:
        survey = self._survey
        lists = [(Item(name), "SOURCES"), *((link, "INTERFACE_SOURCES") for link in survey.usage(name))]
        return [
            Unit(path, Item("", link.guards + item.guards).condition(survey.facts), link.text)
            for link, property in lists
            for item in survey.items(survey.targets[link.text][property])
            if (path := self.path(link.text, item))
        ]

    def has_cuda(self, name: str) -> bool:
        return any(self.language(name, unit.path, unit.owner) == "CUDA" for unit in self.of(name))

    def named_by(self, name: str, arguments: Arguments) -> tuple[list[Unit], list[str]]:
        """The files of SOURCES that are translated, and the other entries."""
        units, others = [], []
        folders = (arguments.source_dir, arguments.base_dir, arguments.binary_dir)
        for item in self._survey.items(genex.join(arguments.lists["SOURCES"])):
            if "$<" in item.text and re.search(r"\.(cu|c|cc|cpp|cxx)($|[>,;])", item.text):
                raise UserError(
                    f"{arguments.origin}: SOURCES of {name} cannot tell which file '{item.text}' means. "
                    "Write $<condition:file>, or give it to target_sources and call hipify_target."
                )
            path = item.text if "$<" in item.text else self.locate(item.text, *folders)
            if "$<" not in path and not os.path.exists(path):
                self._plan.ask_if_generated(os.path.normpath(os.path.join(f, item.text)) for f in folders)
            if "$<" in path or re.search(_NOT_TRANSLATED, path):
                others.append(str(Item(path, item.guards)))
            else:
                units.append(Unit(path, item.condition(self._survey.facts), name))
        return units, others
