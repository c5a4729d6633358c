"""Tells CMake, once for each configure, what the toolchain is."""

from __future__ import annotations

import os
import zlib

from .. import __version__
from ..errors import UserError
from ..toolchain.compiler import DEFAULT_ARCHITECTURE, find_compiler, installed_architectures
from ..toolchain.libraries import LIBRARIES
from ..toolchain.rocm import Rocm, find_root
from .cmake_text import assignment


def describe(platform: str, rocm_path: str, compiler: str) -> str:
    """CMake code that sets `rocm_*` variables. `compiler` is the one that CMake has already, if any."""
    code = assignment("rocm_libraries", *LIBRARIES) + assignment("hipify_version", __version__)
    try:
        root = find_root(rocm_path or _root_around(compiler) or "") if platform == "amd" else None
    except UserError as error:
        return code + assignment("rocm_error", str(error))
    code += assignment("rocm_error")
    if root is None:
        return code + assignment("rocm_root")
    rocm = Rocm([f"{root}/include"])
    sizes = [os.path.getsize(path) for path in rocm.identity_paths() if os.path.isfile(path)]
    code += assignment("rocm_root", root)
    code += assignment("rocm_version", rocm.version())
    code += assignment("rocm_identity", f"{zlib.crc32(repr((rocm.version(), sizes)).encode()):08x}")
    code += assignment("rocm_watched", f"{root}/include", *filter(os.path.isdir, rocm.identity_paths()))
    code += assignment("rocm_compiler", compiler or find_compiler(root) or "")
    code += assignment("rocm_gpus", *installed_architectures(root))
    code += assignment("rocm_default_architecture", DEFAULT_ARCHITECTURE)
    for name, library in LIBRARIES.items():
        code += assignment(f"rocm_{name}_target", library.target)
        code += assignment(f"rocm_{name}_remedy", library.remedy)
        code += assignment(f"rocm_{name}_headers", *library.headers)
    return code


def _root_around(compiler: str) -> str | None:
    """AMD keeps its clang in `llvm/bin` or `lib/llvm/bin` of ROCm's prefix."""
    folder = os.path.dirname(compiler)
    for ending in ("/lib/llvm/bin", "/llvm/bin", "/bin"):
        root = folder.removesuffix(ending)
        if root not in (folder, "/usr") and os.path.isdir(f"{root}/include/hip"):
            return root
    return None
