"""Answers a survey of the project with the CMake code that converts it. One process does all targets."""

from __future__ import annotations

from ..build.cmake_text import quote
from ..errors import UserError
from ..tree.files import DEVICE_SUFFIXES, suffix
from . import genex, headers
from .cuda_libraries import is_toolkit_folder
from .genex import Item
from .linking import Links, is_on
from .roles import choose_converted, links_torch
from .settings import FOR_HIP, Settings
from .survey import Survey
from .units import Units

_OTHER_OUTPUTS = ("PTX", "CUBIN", "FATBIN", "OPTIX")
_LINKED = ("EXECUTABLE", "SHARED_LIBRARY", "MODULE_LIBRARY")
_UNLESS_CONVERTED = "$<NOT:$<BOOL:$<TARGET_PROPERTY:HIPIFY_IS_CONVERTED>>>"


def call(command: str, *arguments: str) -> str:
    return f"{command}({' '.join(map(quote, arguments))})\n"


def report_dropped(dropped: dict[str, dict[str, str]]) -> str:
    """One message for each option, however many places have it."""
    places: dict[tuple[str, str], list[str]] = {}
    for place, options in dropped.items():
        for option, reason in options.items():
            places.setdefault((option, reason), []).append(place)
    code = ""
    for (option, reason), (first, *rest) in places.items():
        where = f"{first} and {len(rest)} more" if rest else first
        code += call("message", "STATUS", f"hipify-cmake: dropped {option} ({where}): {reason}.")
    return code


class Conversion:
    def __init__(self, path: str) -> None:
        self._survey = survey = Survey(path)
        self._units, self._links = Units(survey), Links(survey)
        self._converted = choose_converted(survey, self._units)
        self._own = {name: target for name, target in survey.targets.items() if not target["IMPORTED"]}
        self._hipified = [
            n for n, target in self._own.items() if n in self._converted or target["HIPIFY_TREES"]
        ]
        self._relocatable: set[str] = set()
        self._dropped: dict[str, dict[str, str]] = {}
        self._code: list[str] = []

    def code(self) -> str:
        self._refuse_unconverted()
        for folder, properties in self._survey.folders.items():
            old = properties["COMPILE_DEFINITIONS"]
            if (new := self._settings(folder).definitions(old)) != genex.join(genex.split(old)):
                self._code.append(
                    call("set_property", "DIRECTORY", folder, "PROPERTY", "COMPILE_DEFINITIONS", new)
                )
        for name in self._own:
            self._convert_interface(name)
        for name in self._hipified:
            self._convert_compiling(name)
        for name in self._converted:
            self._adopt(name)
        for name in self._own:
            self._choose_linker(name)
        return "".join(self._code) + report_dropped(self._dropped)

    def _settings(self, place: str) -> Settings:
        settings = Settings(place, self._survey.facts, int(self._survey.project["CUDA_VERSION"]))
        settings.dropped = self._dropped.setdefault(place, {})
        return settings

    def _set(self, name: str, property: str, value: str) -> None:
        if value != genex.join(self._own[name].entries(property)):
            self._code.append(call("set_property", "TARGET", name, "PROPERTY", property, value))

    def _blas(self, name: str) -> str:
        return self._own[name]["HIPIFY_BLAS"] or self._survey.project["BLAS"]

    def _refuse_unconverted(self) -> None:
        project = self._survey.project
        if project["HAS_REAL_CUDA"] or project["IS_DROP_IN"] or project["PLATFORM"] != "amd":
            return
        for name, target in self._own.items():
            if (
                name not in self._converted
                and target["TYPE"] != "INTERFACE_LIBRARY"
                and self._units.has_cuda(name)
            ):
                raise UserError(
                    f"{target['SOURCE_DIR']}/CMakeLists.txt: {name} has CUDA sources that nothing would "
                    f"compile for AMD. Call hipify_target({name}), or add them with hipify_sources."
                )

    def _convert_interface(self, name: str) -> None:
        """Any target's usage requirements may reach a converted one."""
        target, settings = self._own[name], self._settings(name)
        if self._survey.project["HAS_REAL_CUDA"] and name not in self._hipified:
            if not any(name in self._survey.visible(other) for other in self._hipified):
                return
            if target["TYPE"] != "INTERFACE_LIBRARY" and self._units.has_cuda(name):
                return

        def replace_link(item: Item) -> list[Item] | None:
            return self._links.replace(item, self._blas(name), settings.dropped)

        def drop_toolkit(item: Item) -> list[Item] | None:
            return [] if is_toolkit_folder(item.text) else None

        def hide_unit(item: Item) -> list[Item] | None:
            return (
                [Item(item.text, (*item.guards, _UNLESS_CONVERTED))] if self._units.path(name, item) else None
            )

        for prefix in ("", "INTERFACE_"):
            for key, replace in (("LINK_LIBRARIES", replace_link), ("INCLUDE_DIRECTORIES", drop_toolkit)):
                self._set(name, prefix + key, settings.rewrite(target[prefix + key], replace))
            for key, convert in (
                ("COMPILE_DEFINITIONS", settings.definitions),
                ("COMPILE_FEATURES", settings.features),
                ("LINK_OPTIONS", settings.conditions),
            ):
                self._set(name, prefix + key, convert(target[prefix + key]))
        system = "INTERFACE_SYSTEM_INCLUDE_DIRECTORIES"
        self._set(name, system, settings.rewrite(target[system], drop_toolkit))
        self._set(name, "INTERFACE_COMPILE_OPTIONS", settings.options(target["INTERFACE_COMPILE_OPTIONS"]))
        if self._converted:
            self._set(name, "INTERFACE_SOURCES", settings.rewrite(target["INTERFACE_SOURCES"], hide_unit))

    def _convert_compiling(self, name: str) -> None:
        target, settings = self._own[name], self._settings(name)
        if target["TYPE"] == "INTERFACE_LIBRARY":
            return
        first = self._variable_flags(name, settings)
        options = [settings.options(target["COMPILE_OPTIONS"])]
        if (flags := settings.flags(target["COMPILE_FLAGS"])) is not None:
            self._set(name, "COMPILE_FLAGS", "")
            options.append(flags)
        for other in self._survey.visible(name):
            theirs, inherited = self._survey.targets[other], self._settings(other)
            converted = inherited.options(theirs["INTERFACE_COMPILE_OPTIONS"])
            settings.words += inherited.words
            if theirs["IMPORTED"]:  # It may be out of reach, in another folder.
                known = theirs.entries("INTERFACE_COMPILE_OPTIONS")
                options += [
                    entry for entry in genex.split(converted) if entry not in known and "HIP" in entry
                ]
        if name in self._converted and "-fopenmp" in settings.words:
            options += self._use_openmp(name, settings)
        if settings.is_relocatable or is_on(target["CUDA_SEPARABLE_COMPILATION"]):
            self._relocatable.add(name)
            self._set(name, "CUDA_SEPARABLE_COMPILATION", "ON")
        value = genex.join(filter(None, [*first, *options]))
        if name in self._converted:
            forced = headers.forced_headers(self._survey, name, value)
            value = headers.rename_forced(value, forced)
            self._set(name, "HIPIFY_FORCED_HEADERS", genex.join(dict.fromkeys(forced.values())))
        self._set(name, "COMPILE_OPTIONS", value)

    def _variable_flags(self, name: str, settings: Settings) -> list[str]:
        """CMAKE_CUDA_FLAGS and its forms for each configuration, as the target's folder left them."""
        project, folder = self._survey.project, self._survey.folders[self._own[name]["SOURCE_DIR"]]
        entries = []
        for config in ["", *(project.entries("CONFIGURATIONS") or filter(None, [project["BUILD_TYPE"]]))]:
            ending = f"_{config.upper()}" if config else ""
            own, before = folder[f"HIP_FLAGS{ending}"].split(), len(settings.words)
            options = [
                option for option in settings.command(folder[f"CUDA_FLAGS{ending}"]) if option not in own
            ]
            if folder["HAS_CUDA"] and "-DNDEBUG" in own and "-DNDEBUG" not in settings.words[before:]:
                options.append("-UNDEBUG")  # The project wants its assertions in this configuration.
            guards = (FOR_HIP, f"$<CONFIG:{config}>") if config else (FOR_HIP,)
            entries += [str(Item(option, guards)) for option in options]
        is_default = self._survey.facts.get("CONFIG") == "" and "-O" not in folder["HIP_FLAGS"]
        if (
            name in self._converted
            and is_default
            and not any(word.startswith("-O") for word in settings.words)
        ):
            entries.insert(0, str(Item("-O3", (FOR_HIP,))))  # nvcc optimises device code unasked.
        return entries

    def _use_openmp(self, name: str, settings: Settings) -> list[str]:
        if runtime := self._links.openmp_runtime():
            self._code.append(call("_hipify_add_usage", name, "LINK_LIBRARIES", runtime))
            return []
        settings.dropped["-fopenmp in CUDA units"] = (
            "their OpenMP regions run on one thread until clang's runtime is installed, from libomp-dev "
            "(Debian, Ubuntu) or openmp-extras-dev (AMD's packages)"
        )
        return [str(Item("-fno-openmp", (FOR_HIP,)))]

    def _adopt(self, name: str) -> None:
        survey, target = self._survey, self._own[name]
        sources = []
        if target["TYPE"] != "INTERFACE_LIBRARY":
            sources = self._units.as_sources(name)
            rest = self._settings(name).rewrite(
                target["SOURCES"], lambda item: self._units.remains(name, item)
            )
            self._set(name, "SOURCES", rest)
        if sources and links_torch(survey, name):
            self._set(name, "HIPIFY_LINKS_TORCH", "ON")
        for kind in _OTHER_OUTPUTS:
            if is_on(target[f"CUDA_{kind}_COMPILATION"]):
                self._code.append(call("_hipify_refuse_output", name, kind))
        # The drop-in converts all consumers, and they follow the originals unless those are SYSTEM to them.
        has_twins = target["HIPIFY_IS_NAMED"] or is_on(target["SYSTEM"])
        public = headers.public_folders(survey, name) if has_twins and target["TYPE"] != "EXECUTABLE" else []
        private = headers.shadowing_folders(survey, name, public)
        self._code.append(call("_hipify_adopt", name, *map(genex.join, (sources, private, public))))

    def _choose_linker(self, name: str) -> None:
        target = self._own[name]
        parts = self._survey.linked_in(name)
        if target["TYPE"] not in _LINKED or not any(part in self._hipified for part in [name, *parts]):
            return
        if device_code := self._relocatable.intersection([name, *parts]):
            shared = [
                other
                for other in self._survey.linked(name)
                if self._survey.targets[other]["TYPE"] == "SHARED_LIBRARY"
                and not device_code.isdisjoint(self._survey.linked_in(other))
            ]
            lists = map(genex.join, (self._links.host_options(name), shared))
            self._code.append(call("_hipify_link_with_device_code", name, *lists))
        elif target["LINKER_LANGUAGE"] == "CUDA":
            self._set(name, "LINKER_LANGUAGE", "CXX")
        elif name in self._converted and not target["LINKER_LANGUAGE"] and self._has_host_units(name):
            self._set(name, "LINKER_LANGUAGE", "CXX")  # As under CUDA, and so with that compiler's runtimes.

    def _has_host_units(self, name: str) -> bool:
        return any(suffix(path) not in DEVICE_SUFFIXES for _, path, _ in self._units.of(name))


def convert_source_settings(path: str) -> str:
    """The same for the settings of single files, which are known once the trees are planned."""
    survey = Survey(path)
    code, dropped = "", {}
    for twin, source in survey.sources.items():
        settings = Settings(
            source["ORIGINAL"], survey.facts, int(survey.project["CUDA_VERSION"]), is_file=True
        )
        flags = settings.flags(source["COMPILE_FLAGS"])
        values = {
            "COMPILE_DEFINITIONS": settings.definitions(source["COMPILE_DEFINITIONS"]),
            "COMPILE_FLAGS": source["COMPILE_FLAGS"] if flags is None else "",
            "COMPILE_OPTIONS": genex.join(filter(None, [flags, settings.options(source["COMPILE_OPTIONS"])])),
            "INCLUDE_DIRECTORIES": settings.conditions(source["INCLUDE_DIRECTORIES"]),
        }
        for key, value in values.items():
            code += call(
                "set_property", "SOURCE", twin, "TARGET_DIRECTORY", source["TARGET"], "PROPERTY", key, value
            )
        dropped[source["ORIGINAL"]] = settings.dropped
    return code + report_dropped(dropped)
