"""Makes a translation wait for the files that the build generates for its target."""

import re
from functools import cache

from ..tree.files import HEADER_SUFFIXES, suffix
from .model import Project, Tree

_OURS = r".*_hipify(_.*)?"
_NOT_INCLUDED = (".o", ".obj", ".a", ".so")


class GeneratedFiles:
    def __init__(self, project: Project) -> None:
        self._project, self._plan, self._survey = project, project.plan, project.survey
        self.listed_by, self._makers = cache(self._listed_by), cache(self._find_makers)

    def _listed_by(self, name: str) -> list[str]:
        """Among its sources and header sets, and the OBJECT_DEPENDS of those."""
        survey, target = self._survey, self._survey.targets[name]
        items = survey.items(f"{target['SOURCES']};{target['INTERFACE_SOURCES']};{target['HEADERS']}")
        files = [path for item in items if (path := self._project.units.file(name, item))]
        files += [unit.path for tree in self._project.trees_of.get(name, ()) for unit in tree.units]
        return self._generated_among(name, files)

    def _generated_among(self, name: str, files: list[str]) -> list[str]:
        files = files + [
            path for file in files for path in self._survey.source(name, file).entries("OBJECT_DEPENDS")
        ]
        return [
            f for f in dict.fromkeys(files) if f in self._survey.generated and suffix(f) not in _NOT_INCLUDED
        ]

    def awaited_by(self, tree: Tree) -> list[str]:
        """The targets that have to be built before a tree is translated."""
        names = [tree.target, *self._survey.visible(tree.target)]
        return [
            *self._added_to(f"{tree.target}_hipify"),
            *(maker for name in names for maker in self._makers(name)),
        ]

    def _added_to(self, name: str) -> list[str]:
        target = self._survey.all_targets.get(name)
        needed = target.entries("MANUALLY_ADDED_DEPENDENCIES") if target else []
        return [each for each in needed if not re.fullmatch(_OURS, each)]

    def _find_makers(self, name: str) -> list[str]:
        """A command runs only for a target of its own folder that lists its output."""
        survey, home = self._survey, self._survey.targets[name]["SOURCE_DIR"]
        makers, trees = self._added_to(name), self._project.trees_of.get(name, ())
        if name not in survey.own_targets:
            return makers
        folders = dict.fromkeys(self.listed_by(name), home)
        for tree in trees:
            for file in self._generated_among(name, list(tree.selection.selected.values())):
                is_listed = tree.is_converted and not tree.arguments.lists["SOURCES"]
                folders[file] = home if is_listed else tree.arguments.source_dir
        for folder in dict.fromkeys(folders.values()):
            files = [file for file in folders if folders[file] == folder]
            maker = survey.inputs[name][folder]
            if maker:
                self._plan.call("set_property", "TARGET", maker, "APPEND", "PROPERTY", "SOURCES", *files)
            elif folder == survey.project["SOURCE_DIR"]:
                self._plan.call("add_custom_target", maker := f"hipify_inputs_{name}", "SOURCES", *files)
            elif not trees:
                makers += [name] * any(suffix(file) in HEADER_SUFFIXES for file in files)
            elif not makers:
                self._plan.say(
                    "FATAL_ERROR",
                    f"{trees[-1].options.origin}: {name} has the generated source {files[0]}, whose "
                    f"command only its own folder can reach. Call hipify_target({name}) in "
                    f"{folder}/CMakeLists.txt.",
                )
            if maker:
                self._plan.depend(maker, self._added_to(name))
                makers.append(maker)
        return makers
