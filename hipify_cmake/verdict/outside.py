"""Headers and macros from outside the tree: those of the compiler, the toolkit and other packages."""

from __future__ import annotations

import os
import re
import sysconfig
from collections.abc import Sequence
from functools import cache

from ..mappings import unsupported
from ..mappings.table import Table
from ..toolchain.libraries import library_of_header
from ..tree.files import read_bytes

SYSTEM_FOLDERS = (
    "/usr/local/include",
    f"/usr/include/{sysconfig.get_config_var('MULTIARCH') or ''}",
    "/usr/include",
)
TORCH_FOLDERS = ("torch/", "ATen/", "c10/", "THC/")
# The C++ library and the runtime header bring these along.
_C_LIBRARY = (
    "assert ctype errno fenv inttypes limits locale math signal stdint stdio stdlib string time unistd"
)
_C_HEADERS = tuple(f"{name}.h" for name in _C_LIBRARY.split())
_OF_THE_COMPILER = re.compile(r"[a-z_]+|(?:std[a-z]+|float|iso646|omp|cpuid|cxxabi|arm_\w+|\w*intrin)\.h")
_TOOLKIT_FOLDERS = ("cub/", "cuda/", "nv/", "hip/", "rocprim/", "pybind11/", "Python.h", *TORCH_FOLDERS)
# What those headers and the compilers define, besides the names in the tables.
_PREDEFINED = re.compile(
    rb"__(?!CUDA)|_(?:OPENMP|GLIBCXX|LIBCPP|GNU|LP64|ILP32|REENTRANT|FORTIFY|CCCL|LIBCUDACXX)|linux$|unix$"
    rb"|(?:FLT|DBL|LDBL|ATOMIC|THRUST|CUB|HIPCUB|ROCPRIM|HIPIFY|C10|AT|TORCH|PYBIND11|Py|PY)_|NULL$|offsetof$"
    rb"|va_|(?:CU|HIP|ROC|NV|NCCL|RCCL|CCCL|MIOPEN)[A-Z]*_(?:API_)?(?:VER|MAJOR|MINOR|PATCH)"
)
_DIRECTIVE = re.compile(rb'(?m)^[ \t]*#[ \t]*(?:define[ \t]+(\w+)|include\w*[ \t]*[<"]([^">\n]+))')


class Outside:
    """`folders` are those that the compiler searches for what the tree does not hold."""

    def __init__(self, table: Table, folders: Sequence[str]) -> None:
        self._table, self._folders = table, tuple(folders)
        self._macros: dict[str, frozenset[bytes] | None] = {}

    def is_of_toolkit(self, header: str) -> bool:
        """Whether it is CUDA's or ROCm's, of which the translator knows more than a search would."""
        name = os.fsencode(header)
        return bool(self._table.includes.get(name) or unsupported.library_of_header(name))

    def locate(self, header: str) -> str | None:
        return _locate(header, self._folders)

    def may_define(self, name: bytes) -> bool:
        """Whether a unit may have this macro without including a header of another package."""
        if _PREDEFINED.match(name) or self._table.row(name):
            return True
        return any(name in (self.macros_of(header) or ()) for header in _C_HEADERS)

    def macros_of(self, header: str) -> frozenset[bytes] | None:
        """What a header may define besides that. None if it is missing, and so may define anything."""
        if header not in self._macros:
            is_known = self.is_of_toolkit(header) or library_of_header(header)
            if is_known or header.startswith(_TOOLKIT_FOLDERS) or _OF_THE_COMPILER.fullmatch(header):
                self._macros[header] = frozenset()
            elif path := self.locate(header):
                self._macros[header] = _all_defined(path, self._folders)
            else:
                self._macros[header] = frozenset() if header in _C_HEADERS else None
        return self._macros[header]


def is_of_system(header: str) -> bool:
    return bool(_OF_THE_COMPILER.fullmatch(header) or _locate(header, SYSTEM_FOLDERS))


@cache
def _locate(header: str, folders: tuple[str, ...]) -> str | None:
    paths = (os.path.normpath(os.path.join(folder, header)) for folder in folders)
    return next(filter(os.path.isfile, paths), None)


@cache
def directives_of(path: str) -> tuple[frozenset[bytes], list[str]]:
    """The macros that a file defines and the headers that it includes, in any branch."""
    try:
        found = _DIRECTIVE.findall(read_bytes(path))
    except OSError:
        found = []
    return frozenset(name for name, _ in found if name), [os.fsdecode(name) for _, name in found if name]


@cache
def _all_defined(path: str, folders: tuple[str, ...]) -> frozenset[bytes]:
    reached, pending = {path}, [path]
    while pending:
        includer = pending.pop()
        for header in directives_of(includer)[1]:
            found = _locate(header, (os.path.dirname(includer),)) or _locate(header, folders)
            if found and found not in reached:
                reached.add(found)
                pending.append(found)
    return frozenset().union(*(directives_of(each)[0] for each in reached))
