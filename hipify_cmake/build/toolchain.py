"""Tells CMake, once for each configure, what the toolchain is."""

from __future__ import annotations

import os
import zlib

from .. import __version__
from ..errors import UserError
from ..toolchain import flags
from ..toolchain.compiler import DEFAULT_ARCHITECTURE, find_compiler, installed_architectures
from ..toolchain.discovery import NOT_FOUND, find_installation
from ..toolchain.libraries import LIBRARIES
from ..toolchain.rocm import Rocm
from .cmake_text import assignment


def describe(platform: str, rocm_path: str, compiler: str, rocm_home: str, prefixes: str) -> str:
    """CMake code that sets `rocm_*` variables. `compiler` is the one that CMake has already, if any."""
    code = assignment("rocm_libraries", *LIBRARIES) + assignment("hipify_version", __version__)
    if platform != "amd":
        return code + assignment("rocm_root")
    try:
        found = find_installation(rocm_path, rocm_home, prefixes.split(";"), compiler)
    except UserError as error:
        return code + assignment("rocm_error", str(error))
    if found is None:
        return code + assignment("rocm_error", NOT_FOUND)
    root = found.root
    rocm = Rocm([f"{root}/include"])
    sizes = [os.path.getsize(path) for path in rocm.identity_paths() if os.path.isfile(path)]
    code += assignment("rocm_error") + assignment("rocm_root", root) + assignment("rocm_reason", found.reason)
    code += assignment("rocm_least_standard", str(rocm.least_standard(LIBRARIES)))
    code += assignment("rocm_definitions", *flags.definitions("@HIPIFY_CUDA_VERSION@", "@HIPIFY_CUDA_ARCH@"))
    code += assignment("rocm_runtime_header", " ".join(flags.RUNTIME_HEADER))
    code += assignment("rocm_as_nvcc", *flags.AS_NVCC) + assignment("rocm_fast_atomics", flags.FAST_ATOMICS)
    code += assignment("rocm_quiet_in_cxx", *flags.QUIET_IN_CXX)
    code += assignment("rocm_quiet_in_hip", *flags.QUIET_IN_HIP)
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
