"""Makes what a project has set for CUDA hold for HIP: its links, folders, definitions and options."""

from ..dropin import genex
from ..dropin.cuda_libraries import is_toolkit_folder
from ..dropin.genex import Item
from . import forced_headers
from .compiling import Compiling
from .linking import host_options, rocm_link
from .model import Project
from .roles import has_real_cuda

_OTHER_OUTPUTS = ("PTX", "CUBIN", "FATBIN", "OPTIX")
_LINKED = ("EXECUTABLE", "SHARED_LIBRARY", "MODULE_LIBRARY")
# Hides sources from converted targets, which compile their twins.
_UNLESS_CONVERTED = "$<NOT:$<BOOL:$<TARGET_PROPERTY:HIPIFY_IS_CONVERTED>>>"


class Conversion:
    def __init__(self, project: Project) -> None:
        self._project, self._units = project, project.units
        self._plan, self._survey = project.plan, project.survey

    def convert(self) -> None:
        project, plan = self._project, self._plan
        for folder, properties in self._survey.folders.items():
            new = plan.settings(folder).definitions(properties["COMPILE_DEFINITIONS"])
            if new != genex.join(properties.entries("COMPILE_DEFINITIONS")):
                plan.call("set_property", "DIRECTORY", folder, "PROPERTY", "COMPILE_DEFINITIONS", new)
        for name in self._targets_to_change():
            self._convert_usage(name)
        relocatable = {
            name for name in project.trees_of if plan.compiles(name) and Compiling(project, name).convert()
        }
        for name in project.converted:
            self._take_out_originals(name)
        for name, target in plan.targets.items():
            if target["TYPE"] in _LINKED:
                self._choose_linker(name, relocatable)

    def _targets_to_change(self) -> list[str]:
        """Beside a real nvcc, the targets that it builds keep NVIDIA's libraries."""
        own, with_trees = self._plan.targets, self._project.trees_of
        if not has_real_cuda(self._survey):
            return list(own)
        seen = {other for name in with_trees for other in self._survey.visible(name)}
        return [
            name for name in own if name in with_trees or (name in seen and not self._units.has_cuda(name))
        ]

    def _convert_usage(self, name: str) -> None:
        """All but the target's own compile options. Any target's usage requirements may reach HIP units."""
        target, settings = self._plan.targets[name], self._plan.settings(name, name in self._project.declared)

        def replace_link(item: Item) -> list[Item] | None:
            return rocm_link(self._survey, item, self._project.blas_of(name), settings.dropped)

        def drop_toolkit(item: Item) -> list[Item] | None:
            return [] if is_toolkit_folder(item.text) else None

        def hide_unit(item: Item) -> list[Item] | None:
            is_unit = self._units.path(name, item)
            return [Item(item.text, (*item.guards, _UNLESS_CONVERTED))] if is_unit else None

        for prefix in ("", "INTERFACE_"):
            for key, replace in (("LINK_LIBRARIES", replace_link), ("INCLUDE_DIRECTORIES", drop_toolkit)):
                target[prefix + key] = settings.rewrite(target[prefix + key], replace)
            for key, convert in (
                ("COMPILE_DEFINITIONS", settings.definitions),
                ("COMPILE_FEATURES", settings.features),
                ("LINK_OPTIONS", settings.conditions),
            ):
                target[prefix + key] = convert(target[prefix + key])
        if target.is_on("CUDA_RESOLVE_DEVICE_SYMBOLS"):  # It would run nvcc. The final link does that work.
            target["CUDA_RESOLVE_DEVICE_SYMBOLS"] = "OFF"
        system = "INTERFACE_SYSTEM_INCLUDE_DIRECTORIES"
        target[system] = settings.rewrite(target[system], drop_toolkit)
        options = settings.options(target["INTERFACE_COMPILE_OPTIONS"])
        is_forced = forced_headers.are_in(options)
        target["INTERFACE_COMPILE_OPTIONS"] = forced_headers.hidden(options) if is_forced else options
        target["INTERFACE_PRECOMPILE_HEADERS"] = forced_headers.hidden(target["INTERFACE_PRECOMPILE_HEADERS"])
        if self._project.converted:
            target["INTERFACE_SOURCES"] = settings.rewrite(target["INTERFACE_SOURCES"], hide_unit)

    def _take_out_originals(self, name: str) -> None:
        plan, target = self._plan, self._plan.targets[name]
        target["HIPIFY_IS_CONVERTED"] = "ON"
        if plan.compiles(name):
            target["SOURCES"] = plan.settings(name).rewrite(
                target["SOURCES"], lambda item: [] if self._units.path(name, item) else None
            )
        for kind in (kind for kind in _OTHER_OUTPUTS if target.is_on(f"CUDA_{kind}_COMPILATION")):
            message = (
                f"{name}: error: CUDA_{kind}_COMPILATION makes a file for NVIDIA's driver, which has no AMD "
                "form. Compile these kernels into the program, or leave this target out for AMD."
            )
            plan.fail_when_built(name, kind, message)

    def _choose_linker(self, name: str, relocatable: set[str]) -> None:
        survey, target, is_converted = self._survey, self._plan.targets[name], name in self._project.converted
        if is_converted and survey.project["TOOLKIT"]:  # For a -lcudart among the linker's flags.
            self._plan.append(name, "LINK_OPTIONS", f"-L{survey.project['TOOLKIT']}/lib64")
        language = target["LINKER_LANGUAGE"]
        if device_code := relocatable and relocatable.intersection([name, *survey.linked_in(name)]):
            if survey.platform == "amd":
                self._link_with_device_code(name, device_code)
        elif is_converted and (language == "CUDA" or (not language and self._has_host_units(name))):
            target["LINKER_LANGUAGE"] = "CXX"  # As under CUDA, with that compiler's runtimes.

    def _link_with_device_code(self, name: str, device_code: set[str]) -> None:
        plan, survey, target = self._plan, self._survey, self._plan.targets[name]
        if not survey.folder_of(name)["CMAKE_HIP_COMPILER_LOADED"]:
            plan.say(
                "FATAL_ERROR",
                f"{name} links relocatable device code, which takes the HIP compiler, and that is not "
                f"enabled in {target['SOURCE_DIR']}. Call include(HipifyTargets) there or in the top folder.",
            )
        plan.append(name, "LINK_OPTIONS", "-fgpu-rdc", "--hip-link", *host_options(survey, name))
        target["LINKER_LANGUAGE"] = "HIP"
        # Clang would take a shared library's copy for this target's, and link none. It ignores -Wl.
        for other in survey.linked(name):
            is_shared = survey.targets[other]["TYPE"] == "SHARED_LIBRARY"
            if is_shared and device_code.intersection(survey.linked_in(other)):
                target[f"LINK_LIBRARY_OVERRIDE_{other}"] = "hipify_unseen"
        feature = "CMAKE_LINK_LIBRARY_USING_hipify_unseen"
        plan.call("set", feature, "-Wl,--push-state,<LINK_ITEM>,--pop-state", "CACHE", "INTERNAL", "")
        plan.call("set", f"{feature}_SUPPORTED", "TRUE", "CACHE", "INTERNAL", "")
        # The linker's depfile would name temporary objects, and every build would link again.
        plan.call("set", "CMAKE_LINK_DEPENDS_USE_LINKER", "OFF", "CACHE", "BOOL", "Off for device linking")

    def _has_host_units(self, name: str) -> bool:
        parts = [name, *(part for part in self._survey.linked_in(name) if part in self._plan.targets)]
        languages = (
            self._units.language(part, u.path, u.owner) for part in parts for u in self._units.of(part)
        )
        return any(language in ("C", "CXX") for language in languages)
