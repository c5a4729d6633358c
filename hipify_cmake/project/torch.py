"""PROFILE torch: finds the installed PyTorch, and gives a target what torch.utils.cpp_extension would."""

import os
import re
import sys

from ..errors import UserError
from ..toolchain.rocm import Rocm
from ..toolchain.torch import ASSUMED_GENERATION, OLD_MANGLING, ROCM_DEFINITIONS, Python, Torch, find_torch
from ..tree.files import write_if_changed
from .plan import Plan, check_path

# FindPython may have run in another folder, whose variables are gone but for the last two.
_INTERPRETERS = ("Python", "Python3", "PYTHON", "_Python", "_Python3")
# ATen/hip/HIPContext.h includes these, whether the extension uses them or not.
_INCLUDED_BY_ATEN = ("hipblas", "hipblaslt", "hipsolver", "hipsparse")


class TorchProfile:
    def __init__(self, plan: Plan, name: str, source_dir: str) -> None:
        """`name` is the first target that asks for it, in the folder `source_dir`."""
        self._plan, self._survey, folder = plan, plan.survey, plan.survey.folders[source_dir]
        self._prefixes = [folder["Torch_DIR"], folder["Torch_ROOT"], *folder.entries("CMAKE_PREFIX_PATH")]
        self._prefixes += os.environ.get("CMAKE_PREFIX_PATH", "").split(os.pathsep)
        interpreters = [path for each in _INTERPRETERS if (path := folder[f"{each}_EXECUTABLE"])]
        self._torch = torch = find_torch(folder["HIPIFY_TORCH_DIR"], self._prefixes, interpreters)
        self.generation = torch.generation() if torch else ASSUMED_GENERATION
        self.include_dirs: list[str] = []
        if self._survey.platform != "none":
            self._require_fitting(name, interpreters)
        if torch is None:
            plan.say(
                "STATUS", f"no PyTorch was found, so the names of generation {self.generation} are assumed."
            )
            return
        plan.say("STATUS", f"PyTorch {torch.version} (generation {self.generation}) in {torch.folder}")
        versions = (f"{torch.folder}/{file}" for file in ("version.py", "build-version"))
        plan.watch_files(*filter(os.path.exists, versions))
        # Python.h must be that of the project's Python, wherever PyTorch was found.
        python = Python(interpreters[0]) if interpreters else torch.python or Python(sys.executable)
        self.include_dirs = list(
            map(check_path, [*torch.include_dirs(), *filter(os.path.isdir, [python.include])])
        )
        built_for = torch.python_version()
        is_compiled = self._survey.platform != "none"
        if is_compiled and interpreters and python.version and built_for not in ("", python.version):
            plan.say(
                "WARNING",
                f"PyTorch in {torch.folder} is for Python {built_for}, and this project uses Python "
                f"{python.version}. Name PyTorch's interpreter with -DPython_EXECUTABLE=<path>.",
            )

    def _require_fitting(self, name: str, interpreters: list[str]) -> None:
        torch, wanted = self._torch, "ROCm" if self._survey.platform == "amd" else "CUDA"
        if torch is None:
            asked = ", ".join(dict.fromkeys([*interpreters, sys.executable, "python3"]))
            cause = f"none of these interpreters has PyTorch: {asked}"
        elif not (torch.hip if wanted == "ROCm" else torch.cuda):
            cause = f"PyTorch {torch.version} in {torch.folder} is not a {wanted} build"
        elif not os.path.isdir(f"{torch.folder}/include"):
            cause = f"PyTorch {torch.version} in {torch.folder} has no headers"
        else:
            major, version = torch.hip.partition(".")[0], Rocm(list(self._survey.includes)).version()
            if wanted == "ROCm" and not version.startswith(f"{major}."):
                self._plan.say(
                    "WARNING",
                    f"PyTorch {torch.version} was built with HIP {torch.hip}, and this build uses "
                    f"HIP {version}. A process cannot share streams between two major versions of the "
                    f"runtime. Set ROCM_PATH to a ROCm {major}, or install the PyTorch for this one.",
                )
            return
        raise UserError(
            f"PROFILE torch of {name} needs a {wanted} build of PyTorch.\nBut {cause}.\nDo one of these:\n"
            f"- install a {wanted} build of PyTorch, and leave torch out of build-system.requires\n"
            "- name its interpreter with -DPython_EXECUTABLE=<path>, or its folder with "
            "-DHIPIFY_TORCH_DIR=<folder>\n"
            "- generate the translated trees and compile nothing, with -DHIPIFY_PLATFORM=none"
        )

    def apply(self, name: str) -> None:
        plan, torch = self._plan, self._torch
        if torch is None or self._survey.platform == "none":
            return
        language = "HIP" if self._survey.platform == "amd" else "CUDA"
        plan.add_system_folders(name, *(f"$<BUILD_INTERFACE:{folder}>" for folder in self.include_dirs))
        plan.add_usage(name, "COMPILE_DEFINITIONS", *torch.abi_definitions())
        plan.append(name, "COMPILE_DEFINITIONS", "TORCH_API_INCLUDE_EXTENSION_H", self._extension_name(name))
        plan.targets[name]["POSITION_INDEPENDENT_CODE"] = "ON"
        for_device = self._switched_off(name, language)
        if language == "CUDA":
            plan.add_usage(
                name, "COMPILE_OPTIONS", "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:--expt-relaxed-constexpr>"
            )
        else:
            plan.add_usage(name, "COMPILE_DEFINITIONS", *ROCM_DEFINITIONS)
            for_device += torch.hip_definitions()
            self._find_rocm_headers(name, torch)
        plan.add_usage(
            name, "COMPILE_DEFINITIONS", *(f"$<$<COMPILE_LANGUAGE:{language}>:{d}>" for d in for_device)
        )
        # Or the module would link, and miss Tensor::const_data_ptr when it is imported.
        for each in ("CXX", language) if torch.needs_old_mangling() else ():
            is_new = (
                f"$<COMPILE_LANG_AND_ID:{each},Clang>,$<VERSION_GREATER_EQUAL:$<{each}_COMPILER_VERSION>,18>"
            )
            plan.add_usage(name, "COMPILE_OPTIONS", f"$<$<AND:{is_new}>:{OLD_MANGLING}>")
        ending, standard = language.lower(), torch.standard()
        plan.add_usage(name, "COMPILE_FEATURES", f"cxx_std_{standard}", f"{ending}_std_{standard}")
        self._link(name, torch, ("c10", "torch", "torch_cpu", f"c10_{ending}", f"torch_{ending}"))

    def _extension_name(self, name: str) -> str:
        """PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) must name the module's file."""
        target = self._survey.targets[name]
        given = (
            self._survey.folder_of(name)["COMPILE_DEFINITIONS"],
            target["COMPILE_DEFINITIONS"],
            target["COMPILE_OPTIONS"],
        )
        if any("TORCH_EXTENSION_NAME=" in text for text in given):
            return ""
        output = f"$<TARGET_GENEX_EVAL:{name},$<TARGET_PROPERTY:{name},OUTPUT_NAME>>"
        return f"TORCH_EXTENSION_NAME=$<MAKE_C_IDENTIFIER:$<IF:$<STREQUAL:{output},>,{name},{output}>>"

    def _switched_off(self, name: str, language: str) -> list[str]:
        """at::Half's operators are ambiguous beside __half's. As under nvcc, -U brings those back."""
        folder = self._survey.folder_of(name)
        given = self._survey.targets[name]["COMPILE_OPTIONS"]
        given += f" {folder['CMAKE_CUDA_FLAGS']} {folder['CMAKE_HIP_FLAGS']}"
        features = ["HALF_OPERATORS", "HALF_CONVERSIONS"]
        features += ["BFLOAT16_CONVERSIONS", "HALF2_OPERATORS"] if language == "CUDA" else []
        return [
            f"__{language}_NO_{f}__=1" for f in features if not re.search(f"-U *__(CUDA|HIP)_NO_{f}__", given)
        ]

    def _find_rocm_headers(self, name: str, torch: Torch) -> None:
        prefixes = (*filter(None, self._prefixes), torch.folder, "/usr/local", "/usr")
        folders = [*self._survey.includes, *(f"{prefix}/include" for prefix in prefixes)]
        for library in _INCLUDED_BY_ATEN:
            folder = next((f for f in folders if os.path.exists(f"{f}/{library}/{library}.h")), None)
            if folder is None:
                self._plan.say(
                    "WARNING",
                    f"PyTorch's ATen/hip headers include {library}/{library}.h, which was not found. "
                    f"If {name} uses them, install lib{library}-dev (Debian, Ubuntu) or {library}-dev "
                    "(AMD's packages).",
                )
            elif folder not in (*self._survey.includes, "/usr/include"):
                self._plan.add_system_folders(name, f"$<BUILD_INTERFACE:{folder}>")

    def _link(self, name: str, torch: Torch, libraries: tuple[str, ...]) -> None:
        files = [f"{torch.folder}/lib/lib{library}.so" for library in libraries]
        for file in (file for file in files if not os.path.exists(file)):
            self._plan.say(
                "WARNING", f"{file} is missing, so {name} is linked without it. Install PyTorch again."
            )
        # A wheel of PyTorch brings a HIP runtime of its own, and its streams mean nothing to another.
        files = list(filter(os.path.exists, [*files, f"{torch.folder}/lib/libamdhip64.so"]))
        # Only code that uses Python may depend on this one: in a program, Python's symbols would be missing.
        if os.path.exists(python := f"{torch.folder}/lib/libtorch_python.so"):
            files.append(f"{self._survey.binary_dir}/CMakeFiles/hipify/torch-python.ld")
            write_if_changed(files[-1], os.fsencode(f'INPUT(AS_NEEDED("{python}"))\n'))
        self._plan.add_usage(name, "LINK_LIBRARIES", *(f"$<BUILD_INTERFACE:{file}>" for file in files))
        # A program has no `import torch` before it, and may use no symbol of the GPU's library.
        is_program = "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>"
        self._plan.add_usage(name, "LINK_OPTIONS", f"$<{is_program}:LINKER:--no-as-needed>")
