"""Finds the files that a target compiles, under whatever conditions it lists them."""

from __future__ import annotations

import os

from ..tree.files import UNIT_SUFFIXES, is_below, suffix
from . import genex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .survey import Survey


class Units:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._known: dict[str, list[tuple[str, str, genex.Item]]] = {}
        self._trees = survey.project.entries("OUTPUT_DIRS")

    def path(self, owner: str, item: genex.Item) -> str | None:
        """The file that an item names, if it is one to translate."""
        target = self._survey.targets[owner]
        name = genex.evaluate(genex.parse(item.text), self._survey.facts)
        if name is None:
            return None
        beside, made = (
            os.path.normpath(os.path.join(target[key], name)) for key in ("SOURCE_DIR", "BINARY_DIR")
        )
        generated = target.members("generated")
        path = made if not os.path.exists(beside) and (made in generated or os.path.exists(made)) else beside
        if suffix(path) not in UNIT_SUFFIXES and path not in target.members("cuda"):
            return None
        is_there = os.path.exists(path) or path in generated
        if any(is_below(path, tree) for tree in self._trees) or not (
            is_there or self._is_awaited(item, path)
        ):
            return None
        return path

    def _is_awaited(self, item: genex.Item, path: str) -> bool:
        """file(GENERATE) writes its files last. Any other missing file is CMake's to report."""
        return item.truth(self._survey.facts) is not False and is_below(
            path, self._survey.project["BINARY_DIR"]
        )

    def of(self, name: str) -> list[tuple[str, str, genex.Item]]:
        """The target that lists it, the path and the item, for each unit of a target."""
        if name in self._known:
            return self._known[name]
        lists = [(name, "SOURCES"), *((other, "INTERFACE_SOURCES") for other in self._survey.visible(name))]
        self._known[name] = [
            (owner, path, item)
            for owner, property in lists
            for item in genex.items(self._survey.targets[owner][property])
            if item.truth(self._survey.facts) is not False and (path := self.path(owner, item))
        ]
        return self._known[name]

    def has_cuda(self, name: str) -> bool:
        return any(self.is_cuda(owner, path) for owner, path, _ in self.of(name))

    def is_cuda(self, owner: str, path: str) -> bool:
        return path in self._survey.targets[owner].members("cuda")

    def as_sources(self, name: str) -> list[str]:
        """For SOURCES of a tree: each file once, as a path or as $<condition:path>."""
        conditions: dict[str, list[str]] = {}
        for _, path, item in self.of(name):
            conditions.setdefault(path, []).append(
                item.condition(self._survey.facts).replace(";", "$<SEMICOLON>")
            )
        return [
            path if "1" in either else f"$<$<OR:{','.join(either)}>:{path}>"
            for path, either in conditions.items()
        ]
