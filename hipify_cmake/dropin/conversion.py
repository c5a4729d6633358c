"""Answers a survey of the project with the CMake code that converts it. One process does all targets."""

from __future__ import annotations

from ..errors import UserError
from ..tree.files import suffix
from . import forced_headers, genex, include_folders
from .answer import UNLESS_CONVERTED, Answer
from .compiling import Compiling
from .cuda_libraries import is_toolkit_folder
from .genex import Item
from .linking import Links, is_on
from .roles import choose_converted, links_torch
from .survey import Survey
from .units import Units

_OTHER_OUTPUTS = ("PTX", "CUBIN", "FATBIN", "OPTIX")
_LINKED = ("EXECUTABLE", "SHARED_LIBRARY", "MODULE_LIBRARY")


class Conversion:
    def __init__(self, path: str) -> None:
        self._survey = survey = Survey(path)
        self._units, self._links, self._answer = Units(survey), Links(survey), Answer(survey)
        self._own = survey.own_targets
        self._converted = dict.fromkeys(choose_converted(survey, self._units))
        self._with_trees = {name for name, target in self._own.items() if target["HIPIFY_TREES"]}
        self._with_trees.update(self._converted)
        self._compiling = [name for name, each in self._own.items() if each["TYPE"] != "INTERFACE_LIBRARY"]

    def code(self) -> str:
        survey, answer = self._survey, self._answer
        self._refuse_unconverted()
        for folder, properties in survey.folders.items():
            new = answer.settings(folder).definitions(properties["COMPILE_DEFINITIONS"])
            if new != genex.join(properties.entries("COMPILE_DEFINITIONS")):
                answer.call("set_property", "DIRECTORY", folder, "PROPERTY", "COMPILE_DEFINITIONS", new)
        for name in self._targets_to_change():
            self._convert_usage(name)
        relocatable = set()
        for name in (name for name in self._compiling if name in self._with_trees):
            target = self._own[name]
            may_have_cuda = bool(target["HIPIFY_TREES"] or target["HIPIFY_IS_NAMED"]) or self._units.has_cuda(
                name
            )
            if Compiling(survey, answer, name, name in self._converted).convert(may_have_cuda):
                relocatable.add(name)
        for name in self._converted:
            self._adopt(name)
        for name, target in self._own.items():
            if target["TYPE"] in _LINKED:
                self._choose_linker(name, relocatable)
        return answer.finish()

    def _refuse_unconverted(self) -> None:
        project = self._survey.project
        if project["HAS_REAL_CUDA"] or project["IS_DROP_IN"] or project["PLATFORM"] != "amd":
            return
        for name in self._compiling:
            is_meant = (
                name in self._with_trees or self._survey.folders[self._own[name]["SOURCE_DIR"]]["HAS_CUDA"]
            )
            if is_meant and name not in self._converted and self._units.has_cuda(name):
                raise UserError(
                    f"{self._own[name]['SOURCE_DIR']}/CMakeLists.txt: {name} has CUDA sources that nothing "
                    f"would compile for AMD. Call hipify_target({name}), or add them with hipify_sources."
                )

    def _targets_to_change(self) -> list[str]:
        """Beside a real nvcc, the targets that it builds keep NVIDIA's libraries."""
        if not self._survey.project["HAS_REAL_CUDA"]:
            return list(self._own)
        seen = {other for name in self._with_trees for other in self._survey.visible(name)}
        return [
            name
            for name in self._own
            if name in self._with_trees or (name in seen and not self._units.has_cuda(name))
        ]

    def _convert_usage(self, name: str) -> None:
        """All but the target's own compile options. Any target's usage requirements may reach HIP units."""
        target, answer = self._own[name], self._answer
        settings, blas = answer.settings(name), target["HIPIFY_BLAS"] or self._survey.project["BLAS"]

        def replace_link(item: Item) -> list[Item] | None:
            return self._links.replace(item, blas, settings.dropped)

        def drop_toolkit(item: Item) -> list[Item] | None:
            return [] if is_toolkit_folder(item.text) else None

        def hide(item: Item) -> list[Item]:
            return [Item(item.text, (*item.guards, UNLESS_CONVERTED))]

        for prefix in ("", "INTERFACE_"):
            for key, replace in (("LINK_LIBRARIES", replace_link), ("INCLUDE_DIRECTORIES", drop_toolkit)):
                answer.set(name, prefix + key, settings.rewrite(target[prefix + key], replace))
            for key, convert in (
                ("COMPILE_DEFINITIONS", settings.definitions),
                ("COMPILE_FEATURES", settings.features),
                ("LINK_OPTIONS", settings.conditions),
            ):
                answer.set(name, prefix + key, convert(target[prefix + key]))
        if is_on(target["CUDA_RESOLVE_DEVICE_SYMBOLS"]):  # It would run nvcc. The final link does that work.
            answer.set(name, "CUDA_RESOLVE_DEVICE_SYMBOLS", "OFF")
        system = "INTERFACE_SYSTEM_INCLUDE_DIRECTORIES"
        answer.set(name, system, settings.rewrite(target[system], drop_toolkit))
        options = settings.options(target["INTERFACE_COMPILE_OPTIONS"])
        if self._converted:
            if forced_headers.are_in(options):
                options = genex.join(hidden for item in genex.items(options) for hidden in hide(item))
            sources = settings.rewrite(
                target["INTERFACE_SOURCES"], lambda item: hide(item) if self._units.path(name, item) else None
            )
            answer.set(name, "INTERFACE_SOURCES", sources)
        answer.set(name, "INTERFACE_COMPILE_OPTIONS", options)

    def _adopt(self, name: str) -> None:
        survey, answer, target = self._survey, self._answer, self._own[name]
        sources = []
        if target["TYPE"] != "INTERFACE_LIBRARY":
            sources = self._units.as_sources(name)
            others = answer.settings(name).rewrite(
                target["SOURCES"], lambda item: [] if self._units.path(name, item) else None
            )
            answer.set(name, "SOURCES", others)
        if sources and links_torch(survey, name):
            answer.set(name, "HIPIFY_LINKS_TORCH", "ON")
        for kind in _OTHER_OUTPUTS:
            if is_on(target[f"CUDA_{kind}_COMPILATION"]):
                answer.call("_hipify_refuse_output", name, kind)
        # The drop-in converts all consumers, and they follow the originals unless those are SYSTEM to them.
        has_twins = (target["HIPIFY_IS_NAMED"] or is_on(target["SYSTEM"])) and target["TYPE"] != "EXECUTABLE"
        public = include_folders.public_folders(survey, name) if has_twins else []
        private = include_folders.shadowing_folders(survey, name, public) if public else []
        answer.call("_hipify_adopt", name, *map(genex.join, (sources, private, public)))

    def _choose_linker(self, name: str, relocatable: set[str]) -> None:
        survey, language = self._survey, self._own[name]["LINKER_LANGUAGE"]
        if name in self._converted and survey.project["TOOLKIT"]:  # For a -lcudart among the linker's flags.
            option = f"-L{survey.project['TOOLKIT']}/lib64"
            self._answer.call("set_property", "TARGET", name, "APPEND", "PROPERTY", "LINK_OPTIONS", option)
        if device_code := relocatable.intersection([name, *survey.linked_in(name)]):
            shared = [
                other
                for other in survey.linked(name)
                if survey.targets[other]["TYPE"] == "SHARED_LIBRARY"
                and not device_code.isdisjoint(survey.linked_in(other))
            ]
            lists = map(genex.join, (self._links.host_options(name), shared))
            self._answer.call("_hipify_link_with_device_code", name, *lists)
        elif name in self._converted and (
            language == "CUDA" or (not language and self._has_host_units(name))
        ):
            self._answer.set(name, "LINKER_LANGUAGE", "CXX")  # As under CUDA, with that compiler's runtimes.

    def _has_host_units(self, name: str) -> bool:
        parts = [name, *(part for part in self._survey.linked_in(name) if part in self._own)]
        units = [(owner, path) for part in parts for owner, path, _ in self._units.of(part)]
        return any(suffix(path) != ".hip" and not self._units.is_cuda(owner, path) for owner, path in units)


def convert_source_settings(path: str) -> str:
    """The same for the settings of single files, which are known once the trees are planned."""
    survey = Survey(path)
    answer = Answer(survey)
    for twin, source in survey.sources.items():
        settings = answer.settings(source["ORIGINAL"], is_file=True)
        settings.may_be_for_clang = not source["IS_CONVERTED"]
        flags = settings.flags(source["COMPILE_FLAGS"])
        options = [flags, settings.options(source["COMPILE_OPTIONS"])]
        values = {
            "COMPILE_DEFINITIONS": settings.definitions(source["COMPILE_DEFINITIONS"]),
            "COMPILE_FLAGS": source["COMPILE_FLAGS"] if flags is None else "",
            "COMPILE_OPTIONS": genex.join(filter(None, options)),
            "INCLUDE_DIRECTORIES": settings.conditions(source["INCLUDE_DIRECTORIES"]),
        }
        for key, value in values.items():
            answer.call(
                "set_property", "SOURCE", twin, "TARGET_DIRECTORY", source["TARGET"], "PROPERTY", key, value
            )
    return answer.finish()
