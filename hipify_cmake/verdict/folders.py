"""The project of a folder that has no build: one tree, with the flags that any build would give."""

from __future__ import annotations

import os
import shlex
import sys
from collections.abc import Mapping
from dataclasses import replace

from ..errors import UserError
from ..options import Options
from ..toolchain import flags
from ..toolchain.compiler import default_architectures, find_compiler
from ..toolchain.discovery import NOT_FOUND
from ..toolchain.torch import ASSUMED_GENERATION, ROCM_DEFINITIONS, Python, find_torch
from ..tree.files import DEVICE_SUFFIXES, UNIT_SUFFIXES, suffix
from ..tree.generate import Progress, Tree, translate_tree
from .implied import absent_headers, included_sources, lacking_folders
from .outside import TORCH_FOLDERS
from .project import Project, Target, Unit


class FolderLoader:
    """Without a `standard`, it is the one that a build would choose."""

    def __init__(self, options: Options, standard: int, may_choose_profile: bool, progress: Progress) -> None:
        self._standard = standard
        self._given, self._may_choose_profile, self._progress = options, may_choose_profile, progress
        self._completed: Options | None = None

    def __call__(self, scratch: str, replaced: Mapping[str, bytes]) -> Project:
        tree = self._translate(scratch, replaced)
        torch = find_torch() if tree.options.profile == "torch" else None
        standard = self._standard or int(torch.standard() if torch else flags.DEFAULT_STANDARD)
        fragments = included_sources(tree)
        units = [
            Unit(source, suffix(source) in DEVICE_SUFFIXES, directory=self._given.base_dir)
            for _, source in sorted(tree.selection.selected.items())
            if suffix(source) in UNIT_SUFFIXES and source not in fragments
        ]
        if scratch:
            compilers = _Compilers(tree.options, standard)
            units = [replace(unit, command=compilers.command(unit, tree)) for unit in units]
        has_chosen_profile = tree.options.profile != self._given.profile
        return Project(
            self._given.base_dir, [Target(tree, units, scratch)], "", has_chosen_profile, standard=standard
        )

    def _translate(self, scratch: str, replaced: Mapping[str, bytes]) -> Tree:
        """The first translation shows what the options lack."""
        options = replace(self._completed or self._given, output_dir=scratch)
        tree = translate_tree(options, replaced=replaced, progress=self._progress)
        if self._completed is None:
            self._completed = self._complete(tree)
            if self._completed != self._given:
                return self._translate(scratch, replaced)
        return tree

    def _complete(self, tree: Tree) -> Options:
        options = replace(self._given, guessed_dirs=(*self._given.guessed_dirs, *lacking_folders(tree)))
        uses_torch = any(name.startswith(TORCH_FOLDERS) for name in absent_headers(tree))
        if uses_torch and self._may_choose_profile and not options.profile:
            generation = torch.generation() if (torch := find_torch()) else ASSUMED_GENERATION
            return replace(options, profile="torch", profile_variant=generation)
        return options


class _Compilers:
    def __init__(self, options: Options, standard: int) -> None:
        if not options.rocm_includes:
            raise UserError(f"compiling needs ROCm, and {NOT_FOUND} Install ROCm, or set ROCM_PATH.")
        root = os.path.dirname(options.rocm_includes[0])
        clang = find_compiler(root)
        if not clang:
            raise UserError(
                f"the ROCm in {root} has no compiler. `hipify-cmake doctor` says what to install."
            )
        architectures = options.architectures or default_architectures(root)[0]
        self._hip = [clang, "-x", "hip", *flags.hip_unit_flags(architectures), *flags.RUNTIME_HEADER]
        self._hip += flags.rocm_path_flags(root)
        self._cxx = shlex.split(os.environ.get("CXX") or "c++")
        self._c = shlex.split(os.environ.get("CC") or "cc")
        self._of_all = [
            *flags.host_unit_flags(
                options.cuda_version, options.cuda_arch, options.rocm_includes, options.cccl_dir
            ),
            *(f"-D{definition}" for definition in options.definitions),
        ]
        self._of_cxx = [f"-std=gnu++{standard}", *(_torch_flags() if options.profile == "torch" else ())]

    def command(self, unit: Unit, tree: Tree) -> tuple[str, ...]:
        compiler = self._hip if unit.is_hip else self._c if unit.is_c else self._cxx
        own = [f"-I{folder}" for folder in tree.include_dirs]
        return (*compiler, *own, *self._of_all, *self._of_cxx * (not unit.is_c), tree.path_of(unit.source))


def _torch_flags() -> list[str]:
    """What `torch.utils.cpp_extension` gives an extension."""
    definitions = [*ROCM_DEFINITIONS, "TORCH_API_INCLUDE_EXTENSION_H", "TORCH_EXTENSION_NAME=extension"]
    definitions += ["__HIP_NO_HALF_OPERATORS__=1", "__HIP_NO_HALF_CONVERSIONS__=1"]
    torch, others = find_torch(), []
    if torch:
        definitions += [*torch.abi_definitions(), *torch.hip_definitions()]
        folders = [*torch.include_dirs(), (torch.python or Python(sys.executable)).include]
        others = [f"-isystem{folder}" for folder in folders if folder]
    return [*(f"-D{definition}" for definition in definitions), *others]
