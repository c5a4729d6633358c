"""The stand-in toolkit's `nvcc`. ROCm's clang compiles CUDA units; the host compiler does the rest."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from itertools import pairwise

from ..dropin import nvcc_flags
from ..dropin.nvcc_options import HOST_COMPILER, NO_OPENMP
from ..dropin.settings import version_text
from ..errors import UserError
from ..simulator import COMPILE_FLAGS
from ..toolchain.compiler import openmp_runtime, run_tool
from ..toolchain.flags import RUNTIME_HEADER, hip_unit_flags
from ..tree.files import read_bytes, suffix, write_output
from .depfile import ONLY_DEPENDENCIES, run_compiler
from .environment import leave_wrappers
from .host_compiler import compile_units, default_object
from .linking import adapt_link, input_files, link_device_code_of
from .model import Toolkit
from .nvcc_command import Command, Mode, read_command, with_option_files
from .scratch import scratch_folder
from .translation import translate_units

_DEFAULT_OUTPUTS = {Mode.DEVICE_LINK: "a_dlink.o", Mode.ARCHIVE: "a.a", Mode.LINK: "a.out"}


def run(folder: str, *arguments: str) -> int:
    leave_wrappers()
    toolkit, words = Toolkit.load(folder), with_option_files(arguments)
    asked = re.search(r"-Xcompiler[ =](--version|-dump(full)?version|-dumpmachine)", " ".join(words))
    if asked and toolkit.compiler:  # The question is for the compiler of a CUDA unit's host code.
        return subprocess.call([toolkit.compiler, asked[1].replace("full", "")])
    if answer := _answer(toolkit, words):
        print(answer)
        return 0
    command = read_command(words)
    if not toolkit.compiler:
        raise UserError("nvcc cannot compile with HIPIFY_PLATFORM=none. Configure for amd.")
    if command.mode is Mode.COMPILE and command.output and command.units[1:]:
        raise UserError("nvcc was given several sources and one object. Leave -o out, or compile each alone.")
    with scratch_folder() as scratch:
        return _Driver(toolkit, command, scratch).run()


def _answer(toolkit: Toolkit, words: list[str]) -> str:
    version, capability = version_text(toolkit.options.cuda_version), toolkit.options.cuda_arch // 10
    if {"--version", "-V"} & set(words):
        release = f"release {version.rpartition('.')[0]}, V{version}"
        return (
            f"nvcc: a stand-in from hipify-cmake, which compiles for AMD\nCuda compilation tools, {release}"
        )
    if "__cmake_determine_cuda" in words:
        top = toolkit.folder
        return f'#$ TOP={top}\n#$ INCLUDES="-I{top}/include"\n#$ LIBRARIES= "-L{top}/lib64"'
    if {"--list-gpu-arch", "-arch-ls"} & set(words):
        return f"compute_{capability}"
    if {"--list-gpu-code", "-code-ls"} & set(words):
        return f"sm_{capability}"
    if {"--help", "-h"} & set(words):
        return f"Takes nvcc's common options. Architectures: 'compute_{capability}','sm_{capability}'."
    return ""


class _Driver:
    def __init__(self, toolkit: Toolkit, command: Command, scratch: str) -> None:
        self._toolkit, self._command, self._scratch = toolkit, command, scratch
        self._host_options = nvcc_flags.for_host_compiler(command.options)

    def run(self) -> int:
        command, mode, objects = self._command, self._command.mode, {}
        for number, unit in enumerate(command.units):
            objects[unit] = self._output_of(unit, number)
            phase = ["-c"] * (mode is not Mode.READ) + ["-o", objects[unit]] * bool(objects[unit])
            compile_unit = self._compile_cuda if command.is_cuda(unit) else self._compile_host
            if status := compile_unit(unit, phase, f"{self._scratch}/{number}"):
                return status
        if mode in (Mode.READ, Mode.COMPILE):
            return 0
        words = [objects.get(word, word) for word in command.linked]
        output = command.output or os.path.join(command.output_dir, _DEFAULT_OUTPUTS.get(mode, ""))
        if mode is Mode.DEVICE_LINK:
            write_output(
                output, read_bytes(link_device_code_of(self._toolkit, self._inputs(words), self._scratch))
            )
            return 0
        if mode is Mode.ARCHIVE:
            run_tool(
                "ar", "qcsD", f"{self._scratch}/all.a", *(f for f in self._inputs(words) if suffix(f) != ".a")
            )
            write_output(output, read_bytes(f"{self._scratch}/all.a"))
            return 0
        return self._link_and_run(words) if mode is Mode.RUN else self._link(words, output)

    def _output_of(self, unit: str, number: int) -> str:
        command = self._command
        if command.mode is Mode.READ:
            return command.output
        if command.mode is Mode.COMPILE:
            return command.output or os.path.join(command.output_dir, default_object(unit))
        return f"{self._scratch}/{number}-{default_object(unit)}"

    def _inputs(self, words: list[str]) -> list[str]:
        for word in words:
            if word.endswith((".o", ".a")) and not os.path.exists(word):
                raise UserError(f"{word}: nvcc cannot find this input. Build it first, or correct its name.")
        return input_files(words)

    def _compile_cuda(self, unit: str, phase: list[str], tree: str) -> int:
        toolkit, own = self._toolkit, self._clang_options()
        translation = translate_units(toolkit, [unit], own, tree)
        if not translation:
            raise UserError(
                f"{unit}: the options exclude this file from translation, but the build gives it to nvcc. "
                "Switch it off in the build, or put a hand-written file in its place with an override."
            )
        if ONLY_DEPENDENCIES.isdisjoint(own) and not translation.is_fit():
            return 1
        # Clang would make this from the twin's path, which differs each time.
        identity = hashlib.sha256(os.fsencode("\0".join([os.path.abspath(unit), *own]))).hexdigest()[:16]
        compiler = [
            *(toolkit.compiler, *translation.flags(), *RUNTIME_HEADER),
            *hip_unit_flags(toolkit.options.architectures, toolkit.fast_atomics),
            *(*translation.torch.hip_flags(toolkit.compiler), *COMPILE_FLAGS * toolkit.simulate),
            *("-Wno-unused-command-line-argument", f"-cuid={identity}", *toolkit.hip_flags),
            *["--cuda-host-only"] * (self._command.mode is Mode.READ and "-fsyntax-only" not in own),
        ]
        words = [*translation.adapt([*own, "-x", "hip", unit]), *translation.raised_standard(own), *phase]
        # Makefiles edit nvcc's rules with sed, and count on its space before the colon.
        return run_compiler([*compiler, *words, *self._target_folder(unit, own)], translation, own, " :")

    def _target_folder(self, unit: str, words: list[str]) -> list[str]:
        """With -M, nvcc puts the folder of -odir before the rule's target."""
        is_wanted = (
            self._command.output_dir and "-MT" not in words and not ONLY_DEPENDENCIES.isdisjoint(words)
        )
        return ["-MT", os.path.join(self._command.output_dir, default_object(unit))] if is_wanted else []

    def _clang_options(self) -> list[str]:
        kept = []
        for flag in nvcc_flags.translate(self._command.options, compiler=self._toolkit.compiler):
            for option in (option for option, reason in flag.dropped.items() if reason == HOST_COMPILER):
                if option.startswith("--"):  # GCC's own have one dash.
                    raise UserError(f"nvcc: unknown option '{option}'. Correct it, or leave it out.")
                print(f"hipify-cmake: dropped {option}: {HOST_COMPILER}.", file=sys.stderr)
            # Naming /usr/include would put it before the C++ library's own folder.
            kept += [word for group in flag.groups if group != ["-isystem", "/usr/include"] for word in group]
        if "-fopenmp" in kept and not openmp_runtime(self._toolkit.compiler):
            print(f"hipify-cmake: dropped -fopenmp: {NO_OPENMP}.", file=sys.stderr)
            return [word for word in kept if word != "-fopenmp"]
        return kept

    def _compile_host(self, unit: str, phase: list[str], tree: str) -> int:
        language = self._command.language or ("c" if unit.endswith(".c") else "c++")
        own = [word for word in self._host_options if language != "c" or not re.match(r"-std=.*\+\+", word)]
        words = [*own, *self._target_folder(unit, own), "-x", language, unit, *phase]
        return compile_units(self._toolkit, self._host_compiler(), [unit], words, tree)

    def _host_compiler(self) -> str:
        named = self._command.host_compiler
        if not named:
            return shutil.which("g++") or shutil.which("c++") or self._toolkit.compiler
        if found := shutil.which("g++", path=named) if os.path.isdir(named) else shutil.which(named):
            return found
        raise UserError(f"nvcc: -ccbin names {named}, which is no compiler. Correct it, or leave it out.")

    def _link(self, words: list[str], output: str) -> int:
        # As with nvcc, the order of objects and libraries does not matter, and -ccbin may name a C compiler.
        group = [
            "-Wl,--start-group",
            *words,
            "-lcudart",
            "-Wl,--end-group",
            "-lstdc++",
            "-lm",
            "-lpthread",
            "-ldl",
        ]
        options = [word for word in self._host_options if not re.match(r"-MM?D$|-MP$", word)]
        options = [w for before, w in pairwise(["", *options]) if not {before, w} & {"-MF", "-MT"}]
        adapted = adapt_link(self._toolkit, [*options, *group], self._scratch)
        return subprocess.call([self._host_compiler(), *adapted, "-o", output])

    def _link_and_run(self, words: list[str]) -> int:
        program = os.path.abspath(self._command.output or f"{self._scratch}/a.out")
        arguments = filter(None, self._command.run_arguments.split(","))
        return self._link(words, program) or subprocess.call([program, *arguments])
