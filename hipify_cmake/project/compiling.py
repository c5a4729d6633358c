"""Gathers a target's compile options for HIP, from all the places where CUDA units get theirs."""

from ..dropin import genex
from ..dropin.genex import Item
from ..dropin.settings import FOR_HIP, shell_option
from ..toolchain.flags import DEVICE_LEVEL
from . import forced_headers
from .model import Project


class Compiling:
    def __init__(self, project: Project, name: str) -> None:
        self._project, self._plan, self._survey, self._name = project, project.plan, project.survey, name
        self._target, self._folder = project.plan.targets[name], project.survey.folder_of(name)
        self._settings = project.plan.settings(name, may_be_for_clang=name in project.declared)

    def convert(self) -> bool:
        """Returns whether the target's device code is relocatable."""
        project, name, target, settings = self._project, self._name, self._target, self._settings
        may_have_cuda = name in project.declared or name in project.named or project.units.has_cuda(name)
        options = [*self._device_levels(), *self._variable_flags()] if may_have_cuda else []
        options.append(settings.options(target["COMPILE_OPTIONS"]))
        if (flags := settings.flags(target["COMPILE_FLAGS"])) is not None:
            target["COMPILE_FLAGS"] = ""
            options.append(flags)
        target["COMPILE_OPTIONS"] = genex.join([*options, *self._inherited()])
        if name in project.converted and "-fopenmp" in settings.words:
            self._plan.add_usage(name, "LINK_LIBRARIES", self._plan.openmp_runtime)
        if settings.is_relocatable:
            target["CUDA_SEPARABLE_COMPILATION"] = "ON"
        return may_have_cuda and target.is_on("CUDA_SEPARABLE_COMPILATION")

    def _variable_flags(self) -> list[str]:
        """CMAKE_CUDA_FLAGS and its forms for each configuration, as the target's folder left them."""
        folder = self._folder
        entries, always = [], folder["CMAKE_CUDA_FLAGS"].split()
        for config in ["", *self._survey.configurations]:
            ending = f"_{config.upper()}" if config else ""
            given = folder[f"CMAKE_HIP_FLAGS{ending}"].split()
            options = self._settings.command(folder[f"CMAKE_CUDA_FLAGS{ending}"])
            has_assertions = folder["CMAKE_CUDA_COMPILER_LOADED"] and "-DNDEBUG" not in options + always
            if has_assertions and "-DNDEBUG" in given:
                options.append("-UNDEBUG")  # The project wants its assertions in this configuration.
            if self._target["CUDA_STANDARD"]:  # CMake would have put it after these flags.
                options = [option for option in options if not option.startswith("-std=")]
            guards = (FOR_HIP, f"$<CONFIG:{config}>") if config else (FOR_HIP,)
            entries += [str(Item(option, guards)) for option in options if option not in given]
        return entries

    def _inherited(self) -> list[str]:
        """The options of linked targets that do not arrive by themselves."""
        entries = []
        for other in self._survey.visible(self._name):
            theirs = self._survey.targets[other]
            settings = self._plan.settings(other, other in self._project.declared)
            converted = settings.options(theirs["INTERFACE_COMPILE_OPTIONS"])
            self._settings.words += settings.words
            if theirs.is_on("IMPORTED"):  # It may be out of reach, in another folder.
                known = theirs.entries("INTERFACE_COMPILE_OPTIONS")
                entries += [each for each in genex.split(converted) if each not in known and "HIP" in each]
            elif self._project.is_whole(self._name) and forced_headers.are_in(converted):
                entries.append(converted)
        return entries

    def _device_levels(self) -> list[str]:
        """nvcc optimises device code in every configuration. Only a level that the user gave to HIP wins."""
        folder = self._folder

        def has_level(variable: str, default: str = "") -> bool:
            given = set(folder[variable].split()) - set(default.split())
            return any(word.startswith("-O") for word in given)

        if has_level("CMAKE_HIP_FLAGS"):
            return []
        variables = {config: f"CMAKE_HIP_FLAGS_{config.upper()}" for config in self._survey.configurations}
        chosen = [config for config, name in variables.items() if has_level(name, folder[f"{name}_INIT"])]
        guards = (FOR_HIP, *(f"$<NOT:$<CONFIG:{config}>>" for config in chosen))
        return [str(Item(shell_option(list(DEVICE_LEVEL)), guards))]
