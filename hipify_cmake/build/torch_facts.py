"""Tells CMake, once for each configure, what the installed PyTorch is.

usage: torch_facts.py FOLDER PREFIXES [INTERPRETER...]

FOLDER and PREFIXES, a CMake list, may be empty. The interpreters are those that the project has chosen.
"""

from __future__ import annotations

import os
import sys

if not __package__:  # CMake runs this file by its path.
    _here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [os.path.dirname(os.path.dirname(_here)), *(path for path in sys.path if path != _here)]

from hipify_cmake.build.cmake_text import assignment, check_path
from hipify_cmake.errors import UserError
from hipify_cmake.toolchain.torch import ASSUMED_GENERATION, Python, find_torch


def describe(folder: str, prefixes: str, *interpreters: str) -> str:
    """CMake code that sets `torch_*` variables."""
    torch = find_torch(folder, prefixes.split(";"), interpreters)
    if torch is None:
        return assignment("torch_folder") + assignment("torch_generation", ASSUMED_GENERATION)
    # Python.h must be that of the project's Python, wherever PyTorch was found.
    python = Python(interpreters[0]) if interpreters else torch.python or Python(sys.executable)
    include_dirs = [*torch.include_dirs(), *filter(os.path.isdir, [python.include])]
    return (
        assignment("torch_folder", check_path(torch.folder))
        + assignment("torch_generation", torch.generation())
        + assignment("torch_version", torch.version)
        + assignment("torch_hip", torch.hip)
        + assignment("torch_cuda", torch.cuda)
        + assignment("torch_standard", str(torch.standard()))
        + assignment("torch_abi_definitions", *torch.abi_definitions())
        + assignment("torch_old_mangling", str(torch.needs_old_mangling()))
        + assignment("torch_include_dirs", *map(check_path, include_dirs))
        + assignment("torch_python", torch.python_version())
        + assignment("torch_project_python", python.version if interpreters else "")
    )


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(os.fsencode(describe(*sys.argv[1:])))
    except UserError as error:
        sys.exit(str(error))
