"""Finds the installed PyTorch and reads what a build needs from its files. Importing it would take seconds."""

from __future__ import annotations

import os
import re
import subprocess
import sys

from ..errors import UserError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

FOLDER_VARIABLE = "HIPIFY_TORCH_DIR"
ASSUMED_GENERATION = "v2"

# With -c, the current folder is on the path, and a folder named torch there is no installation.
_ASK = (
    "import sys; sys.path[:] = filter(None, sys.path); import importlib.util, sysconfig; "
    "spec = importlib.util.find_spec('torch'); "
    "print(spec and spec.origin or '', sysconfig.get_path('include'), sep='\\n')"
)
# A function of libc10 that takes a std::string, as each of libstdc++'s two ABIs spells it.
_ABI_SYMBOL = rb"_ZN3c106detail14torchCheckFailEPKcS2_jRK(Ss|NSt7__cxx11)"
_PYBIND11_ID = rb"__pybind11_internals_v\d+(_gcc|_clang)(_libstdcpp|_libcpp)(_cxxabi\d+)__"


class Torch:
    """A `torch` package, or an unpacked LibTorch. `python_include` belongs to the interpreter that has it."""

    def __init__(self, folder: str, python_include: str = "") -> None:
        self.folder, self.python_include = folder, python_include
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

    def include_dirs(self) -> list[str]:
        own = (f"{self.folder}/include", f"{self.folder}/include/torch/csrc/api/include")
        return list(filter(os.path.isdir, (*own, self.python_include)))


def _assigned(name: str, code: str) -> str:
    """The string that Python code last gives to a variable; empty for None."""
    values = re.findall(rf"""(?m)^{name}\b[^=\n]*=\s*(?:["']([^"']*)|None)""", code)
    return values[-1] if values else ""


def find_torch(folder: str = "", interpreters: Iterable[str] = ()) -> Torch | None:
    """The PyTorch in the named folder, else that of the first interpreter that has one."""
    folder = folder or os.environ.get(FOLDER_VARIABLE, "")
    for python in dict.fromkeys(filter(None, (*interpreters, sys.executable, "python3"))):
        try:
            answer = subprocess.run([python, "-c", _ASK], capture_output=True, check=True).stdout
            origin, include = os.fsdecode(answer).splitlines()[-2:]
        except (OSError, ValueError, subprocess.CalledProcessError):
            continue
        if folder:
            return _named(folder, include)
        if origin and (torch := Torch(os.path.dirname(origin), include)).version:
            return torch
    return _named(folder, "") if folder else None


def _named(folder: str, python_include: str) -> Torch:
    torch = Torch(os.path.abspath(folder), python_include)
    if not torch.version:
        raise UserError(
            f"{folder}: this is no PyTorch, as it has neither version.py nor build-version. "
            f"Set {FOLDER_VARIABLE} to the folder of the package `torch`, or of LibTorch."
        )
    return torch
