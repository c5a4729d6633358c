"""Gathers a target's compile options for HIP, from all the places where CUDA units get theirs."""

from __future__ import annotations

from ..toolchain.flags import DEVICE_LEVEL
from . import forced_headers, genex
from .genex import Item
from .linking import is_on
from .settings import FOR_HIP, shell_option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .answer import Answer
    from .survey import Survey


class Compiling:
    def __init__(self, survey: Survey, answer: Answer, name: str, is_converted: bool) -> None:
        self._survey, self._answer, self._name, self._is_converted = survey, answer, name, is_converted
        self._target, self._settings = survey.targets[name], answer.settings(name)

    def convert(self, may_have_cuda: bool) -> bool:
        """Returns whether the target's device code is relocatable."""
        name, target, settings, answer = self._name, self._target, self._settings, self._answer
        options = [*self._device_levels(), *self._variable_flags()] if may_have_cuda else []
        options.append(settings.options(target["COMPILE_OPTIONS"]))
        if (flags := settings.flags(target["COMPILE_FLAGS"])) is not None:
            answer.set(name, "COMPILE_FLAGS", "")
            options.append(flags)
        options += self._inherited()
        if self._is_converted:
            options = [*options, *self._precompiled_headers()]
        value = genex.join(filter(None, options))
        if self._is_converted:
            value, forced = forced_headers.locate(self._survey, name, value)
            answer.set(name, "HIPIFY_FORCED_HEADERS", genex.join(forced))
        answer.set(name, "COMPILE_OPTIONS", value)
        if self._is_converted and "-fopenmp" in settings.words and answer.openmp_runtime:
            answer.call("_hipify_add_usage", name, "LINK_LIBRARIES", answer.openmp_runtime)
        if settings.is_relocatable:
            answer.set(name, "CUDA_SEPARABLE_COMPILATION", "ON")
        return may_have_cuda and (settings.is_relocatable or is_on(target["CUDA_SEPARABLE_COMPILATION"]))

    def _variable_flags(self) -> list[str]:
        """CMAKE_CUDA_FLAGS and its forms for each configuration, as the target's folder left them."""
        folder = self._survey.folders[self._target["SOURCE_DIR"]]
        entries, always = [], folder["CUDA_FLAGS"].split()
        for config in ["", *self._configurations()]:
            ending = f"_{config.upper()}" if config else ""
            given = folder[f"HIP_FLAGS{ending}"].split()
            options = self._settings.command(folder[f"CUDA_FLAGS{ending}"])
            if folder["HAS_CUDA"] and "-DNDEBUG" in given and "-DNDEBUG" not in options + always:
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
            theirs, settings = self._survey.targets[other], self._answer.settings(other)
            converted = settings.options(theirs["INTERFACE_COMPILE_OPTIONS"])
            self._settings.words += settings.words
            if theirs["IMPORTED"]:  # It may be out of reach, in another folder.
                known = theirs.entries("INTERFACE_COMPILE_OPTIONS")
                entries += [each for each in genex.split(converted) if each not in known and "HIP" in each]
            elif self._is_converted and forced_headers.are_in(converted):
                entries.append(converted)
        return entries

    def _configurations(self) -> list[str]:
        project = self._survey.project
        return project.entries("CONFIGURATIONS") or project.entries("BUILD_TYPE")

    def _device_levels(self) -> list[str]:
        """nvcc optimises device code in every configuration. Only a level that the user gave to HIP wins."""
        folder = self._survey.folders[self._target["SOURCE_DIR"]]

        def has_level(variable: str, default: str = "") -> bool:
            given = set(folder[variable].split()) - set(default.split())
            return any(word.startswith("-O") for word in given)

        if has_level("HIP_FLAGS"):
            return []
        variables = {config: f"HIP_FLAGS_{config.upper()}" for config in self._configurations()}
        chosen = [config for config, name in variables.items() if has_level(name, folder[f"{name}_INIT"])]
        guards = (FOR_HIP, *(f"$<NOT:$<CONFIG:{config}>>" for config in chosen))
        return [str(Item(shell_option(list(DEVICE_LEVEL)), guards))]

    def _precompiled_headers(self) -> list[str]:
        options = forced_headers.in_place_of_precompiled(self._survey, self._name)
        if options:
            self._answer.set(self._name, "DISABLE_PRECOMPILE_HEADERS", "ON")
        return options
