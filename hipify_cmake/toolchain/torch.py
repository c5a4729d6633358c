"""Finds the installed PyTorch and reads what a build needs from its files. Importing it takes seconds."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Iterable

from ..errors import UserError

FOLDER_VARIABLE = "HIPIFY_TORCH_DIR"
ASSUMED_GENERATION = "v2"
# What PyTorch defines for every unit of an extension on ROCm.
ROCM_DEFINITIONS = ("USE_ROCM=1", "HIPBLAS_V2")
OLD_MANGLING = "-fclang-abi-compat=17"

# With -c, the current folder is on the path, and a folder named torch there is no installation.
_ASK = (
    "import sys; sys.path[:] = filter(None, sys.path); import importlib.util, sysconfig; "
    "spec = importlib.util.find_spec('torch'); "
    "print(next(iter(spec and spec.submodule_search_locations or ()), ''), "
    "sysconfig.get_python_version(), sysconfig.get_path('include'), sep='\\n')"
)
# A function of libc10 that takes a std::string, as each of libstdc++'s two ABIs spells it.
_ABI_SYMBOL = rb"_ZN3c106detail14torchCheckFailEPKcS2_jRK(Ss|NSt7__cxx11)"
_PYBIND11_ID = rb"__pybind11_internals_v\d+(_gcc|_clang)(_libstdcpp|_libcpp)(_cxxabi\d+)__"


class Python:
    """What an interpreter says of itself. All is empty if it does not run."""

    def __init__(self, *command: str) -> None:
        try:
            answer = subprocess.run([*command, "-c", _ASK], capture_output=True, check=True).stdout
            self.torch_folder, self.version, self.include = os.fsdecode(answer).splitlines()[-3:]
        except (OSError, ValueError, subprocess.CalledProcessError):
            self.torch_folder = self.version = self.include = ""


class Torch:
    """A `torch` package, or an unpacked LibTorch. `version` is empty if the folder is neither."""

    def __init__(self, folder: str, python: Python | None = None) -> None:
        self.folder = os.path.abspath(folder)
        self.python = python  # The interpreter through which it was found.
        facts = self._read("version.py")
        libtorch = self._read("build-version").strip()
        self.version = _assigned("__version__", facts) or libtorch
        # The version of ROCm or of CUDA that it was built with; empty for other builds.
        self.hip = _assigned("hip", facts) or libtorch.partition("+rocm")[2]
        self.cuda = _assigned("cuda", facts) or libtorch.partition("+cu")[2]

    def _read(self, name: str) -> str:
        try:
            with open(f"{self.folder}/{name}", encoding="utf-8", errors="replace") as file:
                return file.read()
        except OSError:
            return ""

    def _search_library(self, name: str, pattern: bytes) -> list[str]:
        try:
            with open(f"{self.folder}/lib/lib{name}.so", "rb") as file:
                match = re.search(pattern, file.read())
        except OSError:
            return []
        return [group.decode() for group in match.groups()] if match else []

    def generation(self) -> str:
        """In "v1", a ROCm build has HIP names that masquerade as CUDA; "v2" keeps the CUDA names."""
        if translator := _assigned("__version__", self._read("utils/hipify/version.py")):
            return "v1" if translator.startswith(("0.", "1.")) else "v2"
        wrapper = self._read("include/ATen/hip/impl/HIPStreamMasqueradingAsCUDA.h")
        return "v1" if wrapper and "c10::cuda::CUDAStream" not in wrapper else "v2"

    def standard(self) -> int:
        """The C++ standard that its headers need."""
        stated = re.findall(r"-std=c\+\+(\d\d)", self._read("utils/cpp_extension.py"))
        stated += re.findall(r"CXX_STANDARD (\d\d)", self._read("share/cmake/Torch/TorchConfig.cmake"))
        return max(map(int, stated), default=17 if self.generation() == "v1" else 20)

    def abi_definitions(self) -> list[str]:
        """What makes an extension's std::string and pybind11 types the same as PyTorch's."""
        definitions = [
            f"_GLIBCXX_USE_CXX11_ABI={int(spelling != 'Ss')}"
            for spelling in self._search_library("c10", _ABI_SYMBOL)
        ]
        if "_PYBIND11_" in self._read("utils/cpp_extension.py"):  # Newer releases leave this to pybind11.
            values = self._search_library("torch_python", _PYBIND11_ID)
            names = ("COMPILER_TYPE", "STDLIB", "BUILD_ABI")
            definitions += [f'PYBIND11_{name}="{value}"' for name, value in zip(names, values, strict=False)]
        return definitions

    def hip_definitions(self) -> list[str]:
        """What it defines for the HIP units of an extension."""
        return ["CUDA_HAS_FP16=1", *["HIP_ENABLE_WARP_SYNC_BUILTINS=1"] * (self.generation() == "v2")]

    def needs_old_mangling(self) -> bool:
        """Whether it exports templates whose symbols Clang spells, from 18 on, otherwise than GCC did."""
        header = self._read("include/ATen/core/TensorBase.h")
        return bool(re.search(r"enable_if_t<.*= 0>\s*const T\s*\* const_data_ptr", header))

    def include_dirs(self) -> list[str]:
        own = (f"{self.folder}/include", f"{self.folder}/include/torch/csrc/api/include")
        return list(filter(os.path.isdir, own))

    def python_version(self) -> str:
        """The Python that it was built for; empty for LibTorch."""
        match = re.search(r"(?m)^_C\.cpython-(\d)(\d+)", "\n".join(os.listdir(self.folder)))
        return ".".join(match.groups()) if match else ""


def _assigned(name: str, code: str) -> str:
    """The string that Python code last gives to a variable; empty for None."""
    values = re.findall(rf"""(?m)^{name}\b[^=\n]*=\s*(?:["']([^"']*)|None)""", code)
    return values[-1] if values else ""


def find_torch(
    folder: str = "", prefixes: Iterable[str] = (), interpreters: Iterable[str] = ()
) -> Torch | None:
    """The PyTorch in the named folder, else at one of CMake's prefixes, else that of an interpreter."""
    if folder := folder or os.environ.get(FOLDER_VARIABLE, ""):
        if not (torch := Torch(folder)).version:
            raise UserError(
                f"{folder}: this is no PyTorch, as it has neither version.py nor build-version. "
                f"Set {FOLDER_VARIABLE} to the folder of the package `torch`, or of LibTorch."
            )
        return torch
    for prefix in filter(None, prefixes):
        torch = Torch(re.sub(r"/share/cmake(/Torch)?/*$", "", prefix))
        if torch.version and os.path.isdir(f"{torch.folder}/include/ATen"):
            return torch
    # pip isolates a build through PYTHONPATH. -E looks past that, at the PyTorch that will load the result.
    views = [[], ["-E"]] if os.environ.get("PYTHONPATH") else [[]]
    for executable in dict.fromkeys(filter(None, (*interpreters, sys.executable, "python3"))):
        for options in views:
            python = Python(executable, *options)
            if python.torch_folder and (torch := Torch(python.torch_folder, python)).version:
                return torch
    return None
