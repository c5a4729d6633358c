"""Finds the clang that belongs to a ROCm and the GPUs of this machine, and asks that clang."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from functools import cache

DEFAULT_ARCHITECTURE = "gfx90a"
_REFUSAL = re.compile(
    r"unknown (argument|target CPU|FP unit)|unsupported (option|argument)"
    r"|not supported|invalid (integral )?value"
)


def output_of(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=60).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""


def find_compiler(root: str) -> str | None:
    """CMake wants clang itself, not `hipcc`. AMD ships one inside ROCm; Debian uses a numbered one."""
    for folder in ("lib/llvm/bin", "llvm/bin"):
        if compiler := shutil.which("clang++", path=f"{root}/{folder}"):
            return compiler
    hipcc = shutil.which("hipcc", path=f"{root}/bin") or "hipcc"
    version = re.search(r"clang version (\d+)", output_of(hipcc, "--version"))
    if version and (compiler := shutil.which(f"clang++-{version[1]}")):
        return compiler
    folder = output_of(f"{root}/bin/hipconfig", "--hipclangpath").strip()
    return shutil.which("clang++", path=folder) if folder else None


@cache
def refuses(compiler: str, *option: str) -> bool:
    """Whether clang says that it lacks an option, or ignores it, in a HIP unit."""
    return bool(_REFUSAL.search(_remarks_on_an_empty_unit(compiler, *option)))


@cache
def loses_levels(compiler: str) -> bool:
    """Behind -Xarch_host and -Xarch_device, clang 17 takes -O1 and -O2 for options of clang-cl."""
    jobs = _remarks_on_an_empty_unit(compiler, "-Xarch_host", "-O2", "-###")
    return '"-cc1"' in jobs and '"-O2"' not in jobs


def _remarks_on_an_empty_unit(compiler: str, *options: str) -> str:
    unit = ["-x", "hip", f"--offload-arch={DEFAULT_ARCHITECTURE}", "-nogpuinc", "-nogpulib", os.devnull]
    command = [compiler, "-fsyntax-only", *unit, *options]
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stderr


def installed_architectures(root: str) -> list[str]:
    if not os.path.exists("/dev/kfd"):  # No AMD GPU driver, so spare the process.
        return []
    listed = output_of(f"{root}/bin/rocm_agent_enumerator").split()
    return sorted({name for name in listed if name.startswith("gfx") and name != "gfx000"})
