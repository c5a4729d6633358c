"""Finds the clang that belongs to a ROCm and the GPUs of this machine, and asks that clang."""

from __future__ import annotations

import glob
import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from functools import cache

from ..errors import UserError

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


def run_tool(*command: str, cwd: str | None = None) -> str:
    """The output of a command that has to succeed."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise UserError(f"{os.path.basename(command[0])} failed:\n{done.stderr.rstrip()}")
    return done.stdout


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


def check_architectures(compiler: str, architectures: Iterable[str]) -> None:
    options = [f"--offload-arch={name}" for name in architectures]
    if complaint := re.search(r"error: (.*)", _remarks_on_an_empty_unit(compiler, *options, "-###")):
        raise UserError(
            f"{compiler} refuses the architecture: {complaint[1]}. Give one such as --arch gfx942."
        )


def openmp_runtime(compiler: str) -> str:
    """Code that clang compiles with -fopenmp needs LLVM's runtime; GCC's will not do."""
    top = os.path.dirname(os.path.dirname(os.path.realpath(compiler)))
    patterns = (f"{glob.escape(top)}/lib/{folder}libomp.so" for folder in ("", "*/"))
    return next((path for pattern in patterns for path in glob.glob(pattern)), "")


def _remarks_on_an_empty_unit(compiler: str, *options: str) -> str:
    has_architecture = any(option.startswith("--offload-arch=") for option in options)
    default = [] if has_architecture else [f"--offload-arch={DEFAULT_ARCHITECTURE}"]
    unit = ["-x", "hip", *default, "-nogpuinc", "-nogpulib", os.devnull]
    command = [compiler, "-fsyntax-only", *unit, *options]
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stderr


def default_architectures(root: str) -> tuple[tuple[str, ...], str]:
    """What to build for where the user has not chosen, and why. cmake/detail/rocm/compiler.cmake agrees."""
    if named := re.findall(r"[^\s,;]+", os.environ.get("PYTORCH_ROCM_ARCH", "")):
        return tuple(named), "PYTORCH_ROCM_ARCH says so"
    if installed := installed_architectures(root):
        return tuple(installed), "this machine has them"
    return (DEFAULT_ARCHITECTURE,), "no AMD GPU was found"


def installed_architectures(root: str) -> list[str]:
    if not os.path.exists("/dev/kfd"):  # No AMD GPU driver, so spare the process.
        return []
    listed = output_of(f"{root}/bin/rocm_agent_enumerator").split()
    return sorted({name for name in listed if name.startswith("gfx") and name != "gfx000"})
