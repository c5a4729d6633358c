"""The environment in which a build finds the stand-in toolkit, and its compilers find our wrappers."""

import hashlib
import os
import re
import shlex
import shutil
from pathlib import Path

from ..dropin.cuda_libraries import is_toolkit_folder
from .cmake_toolchain import TOOLCHAIN_FILE
from .contents import script
from .folder import write_entry
from .model import WRAPPERS, Toolkit

TOOLKIT_VARIABLE = "HIPIFY_TOOLKIT"
SITE = Path(__file__).with_name("site")
# A numbered clang is left alone, as Debian's ROCm compiles with one.
_HOST_COMPILER = r"(\w+-(\w+-)?linux-gnu-)?(cc|c\+\+|(gcc|g\+\+)(-\d+)?)|clang(\+\+)?"
_HOMES = ("CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDA_DIR", "CUDA_INSTALL_PATH", TOOLKIT_VARIABLE)
_INCLUDE_PATHS = ("C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
_NVCC_NAMES = ("CUDACXX", "NVCC", "PYTORCH_NVCC")


def variables(toolkit: Toolkit) -> dict[str, str]:
    """What to change in this process's environment."""
    top, capability = toolkit.folder, toolkit.options.cuda_arch
    write_wrappers(toolkit)
    searched = {
        "PATH": f"{top}/bin:{top}/{WRAPPERS}",
        **dict.fromkeys(_INCLUDE_PATHS, f"{top}/include"),
        "LIBRARY_PATH": f"{top}/lib64",
        "PKG_CONFIG_PATH": f"{top}/lib64/pkgconfig",
        "PYTHONPATH": str(SITE),
    }
    defaults = {
        "CMAKE_TOOLCHAIN_FILE": f"{top}/{TOOLCHAIN_FILE}",
        # Without these, most PyTorch extensions leave their kernels out where the machine has no GPU.
        "FORCE_CUDA": "1",
        "TORCH_CUDA_ARCH_LIST": f"{capability // 100}.{capability % 100 // 10}",
    }
    return {
        **{name: ":".join(filter(None, [first, os.environ.get(name)])) for name, first in searched.items()},
        **{name: os.environ.get(name) or value for name, value in defaults.items()},
        **dict.fromkeys(_HOMES, top),
        **{name: f"{top}/bin/nvcc" for name in _NVCC_NAMES if name in os.environ},
        **{name: _wrapped(toolkit, os.environ[name]) for name in ("CC", "CXX") if os.environ.get(name)},
    }


def write_wrappers(toolkit: Toolkit) -> None:
    """One for each host compiler on PATH, so that a search for another one still fails."""
    for folder in filter(os.path.isdir, os.get_exec_path()):
        for name in os.listdir(folder) if os.access(folder, os.R_OK) else ():
            if re.fullmatch(_HOST_COMPILER, name):
                write_entry(f"{toolkit.folder}/{WRAPPERS}/{name}", script(toolkit, "host-compiler", name))


def leave_wrappers() -> None:
    """For a compiler of ours. What it starts, such as ccache, must not come back to a wrapper."""
    os.environ["PATH"] = ":".join(folder for folder in os.get_exec_path() if not _holds_wrappers(folder))


def without_cuda_headers() -> dict[str, str]:
    """This process's environment, for a compiler of translated code."""
    environment = dict(os.environ)
    for name in filter(environment.get, _INCLUDE_PATHS):
        environment[name] = ":".join(
            path for path in os.environ[name].split(":") if not is_toolkit_folder(path)
        )
    return environment


def _holds_wrappers(folder: str) -> bool:
    top, found, _ = folder.rpartition(f"/{WRAPPERS}")
    return bool(found) and os.path.exists(f"{top}/{TOOLCHAIN_FILE}")


def _wrapped(toolkit: Toolkit, command: str) -> str:
    """A value of CC or CXX, whose compiler may be one that PATH does not lead to."""
    first, _, rest = command.strip().partition(" ")
    path, name = shutil.which(first), os.path.basename(first)
    if not path or "ccache" in name or re.fullmatch(_HOST_COMPILER, first) or _holds_wrappers(path):
        return command
    path = os.path.abspath(path)
    wrapper = f"{toolkit.folder}/{WRAPPERS}/{hashlib.sha256(os.fsencode(path)).hexdigest()[:8]}/{name}"
    write_entry(wrapper, script(toolkit, "host-compiler", path))
    return f"{shlex.quote(wrapper)} {rest}".rstrip()
