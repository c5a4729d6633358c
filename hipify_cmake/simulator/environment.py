"""The environment variables under which a program, and all that it starts, runs on the simulator."""

import os
import platform
import shutil
import sys
from pathlib import Path

from ..errors import UserError
from ..toolchain.compiler import find_compiler
from ..toolchain.discovery import NOT_FOUND, find_installation
from . import library
from .llvm import Llvm


def variables(*, compiler: str = "", rocm: str = "", default_architecture: str = "") -> dict[str, str]:
    """What to add to this process's environment. The first call for a ROCm builds the library.

    `default_architecture` is simulated for a program that asks about the GPU before it has any device code.
    """
    if platform.machine() != "x86_64":
        raise UserError(f"The simulator needs an x86-64 CPU, and this is {platform.machine()}.")
    installation = find_installation(rocm)
    if not installation:
        raise UserError(f"The simulator needs ROCm, and {NOT_FOUND} Install it, or set ROCM_PATH.")
    root = installation.root
    named = compiler or os.environ.get("HIPIFY_SIMULATE_COMPILER") or find_compiler(root)
    found = shutil.which(named) if named else None
    if not found:
        raise UserError(
            f"The simulator needs ROCm's clang++, and {named or 'it'} was not found. "
            "Install ROCm's compiler, or set HIPIFY_SIMULATE_COMPILER to its path."
        )
    llvm = Llvm(Path(found).absolute())
    runtime = library.built(llvm, Path(root))
    return {
        **_preloading(runtime),
        # AddressSanitizer otherwise insists on being loaded first.
        "ASAN_OPTIONS": _in_front("ASAN_OPTIONS", "verify_asan_link_order=0"),
        "HIPIFY_SIMULATE_COMPILER": str(llvm.compiler),
        "HIPIFY_SIMULATE_PYTHON": sys.executable,
        "HIPIFY_SIMULATE_STEPS": str(Path(__file__).with_name("__main__.py")),
        "HIPIFY_SIMULATE_CACHE": str(runtime.parent),
        **({"HIPIFY_SIMULATE_DEFAULT_ARCH": default_architecture} if default_architecture else {}),
    }


def _preloading(runtime: Path) -> dict[str, str]:
    if set(str(runtime)) & set(":;$\n"):
        raise UserError(
            f"{runtime.parent}: no library can be preloaded from a path with ':', ';', '$' or a line break. "
            "Set HIPIFY_SIMULATE_CACHE to another folder."
        )
    if " " not in str(runtime):
        return {"LD_PRELOAD": _in_front("LD_PRELOAD", str(runtime))}
    return {  # Spaces separate the entries of LD_PRELOAD.
        "LD_PRELOAD": _in_front("LD_PRELOAD", runtime.name),
        "LD_LIBRARY_PATH": _in_front("LD_LIBRARY_PATH", str(runtime.parent)),
    }


def _in_front(variable: str, entry: str) -> str:
    return ":".join(filter(None, [entry, os.environ.get(variable)]))
