"""Gives units the counterparts of their include folders, in the order of the originals and before them.

The originals stay on the command line: only there does CMake tell which of them are SYSTEM. They also serve
the headers that only a system header includes.
"""

import os
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from pathlib import Path

from ..dropin import genex
from ..dropin.genex import Item
from ..tree.files import is_below, is_header
from .model import Project, Tree

_OF_OTHER_TARGET = r"\$<TARGET_PROPERTY:([\w.+-]+),((?:INTERFACE_)?INCLUDE_DIRECTORIES)>"
_IN_OPTIONS = r"(?:^|[\s:])-(?:I|isystem) ?(/\S+)"


class Mirror:
    def __init__(self, project: Project) -> None:
        self._project, self._plan, self._survey = project, project.plan, project.survey
        self._is_ours, self._listed = cache(project.is_ours), cache(self._folders_in)
        self._names_in, self._wrappers = cache(_names_in), cache(self._find_wrappers)
        # The folders of what a profile brings, which is built for ROCm already.
        self.unmirrored: list[str] = []

    def offer_to_consumers(self, tree: Tree) -> None:
        plan, counterparts = self._plan, list(tree.public.values())
        plan.append(tree.target, "HIPIFY_PUBLIC_DIRS", *counterparts)
        plan.prepend(tree.target, "INTERFACE_INCLUDE_DIRECTORIES", *map(_in_build, counterparts))
        # A header that the build generates may have no twin.
        generated = [folder for folder in tree.public if is_below(folder, self._survey.binary_dir)]
        plan.append(tree.target, "INTERFACE_INCLUDE_DIRECTORIES", *map(_in_build, generated))

    def give_to_target(self, tree: Tree) -> None:
        """For a target with other units, `give_to_twins` does most of this."""
        counterparts = (
            self._counterparts(tree) if self._project.is_whole(tree.target) else tree.public.values()
        )
        self._plan.prepend(tree.target, "INCLUDE_DIRECTORIES", *counterparts)

    def give_to_twins(self, tree: Tree) -> None:
        """A source's folders come before its target's, so the target's counterparts are named here too."""
        of_target = self._counterparts(tree)
        target_has_them = self._project.is_whole(tree.target) or of_target == list(tree.public.values())
        for _, properties in tree.twins.values():
            originals = self._survey.items(properties["INCLUDE_DIRECTORIES"])
            own = [self._counterpart(tree, item) for item in self._mirrored(originals)]
            if len(own) < len(originals):  # A folder without a counterpart has to keep its place.
                properties["INCLUDE_DIRECTORIES"] = genex.join([*own, *originals, *of_target])
            elif own or not target_has_them:
                properties["INCLUDE_DIRECTORIES"] = genex.join([*own, *of_target, *originals])

    def let_wrappers_through(self, tree: Tree) -> None:
        """After the last counterpart, #include_next would find the wrapper's own original.

        A folder that is also given with -idirafter is searched last. System headers must then find the twin.
        """
        items = [item for item, _ in self._originals(tree)]
        for unit in tree.units:
            items += self._of_source(self._survey.source(tree.target, unit.path)["INCLUDE_DIRECTORIES"], "")
        folders = list(dict.fromkeys(item.text for item in items))
        wrapping = set()
        for folder, other in product(folders, [*folders, *self._survey.toolchain_dirs]):
            if folder != other and (wrappers := self._wrappers(folder, other)):
                tree.forced += [path for path in wrappers if other not in folders]
                wrapping.add(folder)
        last = [Item(f"-idirafter{item.text}", item.guards) for item in items if item.text in wrapping]
        self._plan.append(tree.target, "COMPILE_OPTIONS", *map(self._for_hip_too, last))

    def _find_wrappers(self, folder: str, other: str) -> list[str]:
        found = []
        for name in sorted(self._names_in(folder) & self._names_in(other)):
            path = Path(folder, name)
            if path.is_dir() and not path.is_symlink():
                found += self._wrappers(str(path), f"{other}/{name}")
            elif is_header(str(path)) and path.is_file() and os.access(path, os.R_OK):
                found += [str(path)] * (b"include_next" in path.read_bytes())
        return found

    def _counterparts(self, tree: Tree) -> list[str]:
        """A linked tree's counterpart comes first, and this tree's holds what that one does not offer."""
        entries, system = [], self._project.system_folders(tree.target)
        for name in self._survey.visible(tree.target):
            system |= self._project.system_folders(name, for_consumers=True)
        for item, linked in sorted(self._originals(tree), key=lambda pair: pair[0].text in system):
            entries += [self._for_hip_too(Item(linked, item.guards))] if linked else []
            entries.append(self._counterpart(tree, item))
        return list(dict.fromkeys(entries))

    def _counterpart(self, tree: Tree, item: Item) -> str:
        return self._for_hip_too(Item(tree.layout.counterpart(item.text), item.guards))

    def _for_hip_too(self, item: Item) -> str:
        return self._plan.settings("").conditions(str(item))

    def _originals(self, tree: Tree) -> Iterator[tuple[Item, str]]:
        """The folders of a tree's units in CMake's order, each with its counterpart in a linked tree."""
        name, target = tree.target, self._survey.targets[tree.target]
        own = self._listed(name, "INCLUDE_DIRECTORIES")
        yield from ((item, "") for item in self._after_named([tree], own, name))
        for link in self._survey.usage(name):
            trees = self._project.trees_of.get(link.text, [])
            public = {folder: counterpart for other in trees for folder, counterpart in other.public.items()}
            listed = self._listed(link.text, "INTERFACE_INCLUDE_DIRECTORIES")
            for item in self._after_named(trees, listed, link.text):
                if not any("LINK_LANG" in guard for guard in link.guards):
                    yield Item(item.text, link.guards + item.guards), public.get(item.text, "")
        flags = f"{self._survey.folder_of(name)['CMAKE_CXX_FLAGS']} {target['COMPILE_FLAGS']}"
        options = f"{flags};{self._plan.targets[name]['COMPILE_OPTIONS']}"
        yield from ((item, "") for item in self._of_source("", options))

    def _after_named(self, trees: list[Tree], listed: list[Item], name: str) -> list[Item]:
        """What only INCLUDE_DIRS names comes first."""
        named = [folder for tree in trees for folder in tree.public]
        kept = {item.text for item in self._listed(name, "INTERFACE_INCLUDE_DIRECTORIES")}
        is_converted = name in self._project.named or any(tree.is_converted for tree in trees)
        first = [Item(folder) for folder in named if not (is_converted and folder in kept)]
        return first + listed + [Item(folder) for folder in named]

    def _folders_in(self, name: str, property: str, depth: int = 0) -> list[Item]:
        found = []
        for item in self._survey.items(self._survey.targets[name][property]):
            other = re.fullmatch(_OF_OTHER_TARGET, item.text)
            if other and other[1] in self._survey.targets and depth < len(self._survey.targets):
                found += [
                    Item(e.text, item.guards + e.guards) for e in self._listed(other[1], other[2], depth + 1)
                ]
            else:
                found += self._mirrored([item])
        return found

    def _of_source(self, folders: str, options: str) -> list[Item]:
        found = self._survey.items(folders)
        for before, item in pairwise([Item(""), *self._survey.items(options)]):
            text = before.text * (before.text in ("-I", "-isystem")) + item.text
            found += [Item(path, item.guards) for path in re.findall(_IN_OPTIONS, text)]
        return self._mirrored(found)

    def _mirrored(self, items: list[Item]) -> list[Item]:
        plain = [
            Item(os.path.normpath(item.text), item.guards) for item in items if item.text.startswith("/")
        ]
        return [item for item in plain if not self._is_ours(item.text) and item.text not in self.unmirrored]


def _in_build(folder: str) -> str:
    return f"$<BUILD_INTERFACE:{folder}>"


def _names_in(folder: str) -> frozenset[str]:
    is_readable = os.path.isdir(folder) and os.access(folder, os.R_OK)
    return frozenset(os.listdir(folder) if is_readable else ()) - {"CMakeFiles", "amdgpu", ".git"}
