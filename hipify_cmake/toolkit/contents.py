"""The files of a stand-in toolkit, in which a project's own searches find what ROCm can serve."""

import os
import platform
import shlex

from ..dropin.settings import version_text
from ..mappings.table import Table
from ..toolchain.rocm import Rocm
from .folder import Entry, Link
from .headers import headers, renames
from .libraries import libraries
from .model import DESCRIPTION, Toolkit

_ANY_VERSION = b"set(PACKAGE_VERSION 2.3.2)\nset(PACKAGE_VERSION_COMPATIBLE 1)\n"


def contents(toolkit: Toolkit) -> dict[str, Entry]:
    """By their paths in the toolkit's folder."""
    table = Table(toolkit.options.variants, Rocm(list(toolkit.options.rocm_includes)))
    names, target = renames(table), f"targets/{platform.machine()}-linux"
    files: dict[str, Entry] = {
        DESCRIPTION: toolkit.description(),
        "version.txt": f"CUDA Version {version_text(toolkit.options.cuda_version)}\n".encode(),
        "bin/nvcc": script(toolkit, "nvcc"),
        f"{target}/include": Link("../../include"),
        f"{target}/lib": Link("../../lib64"),
        "lib": Link("lib64"),
        "lib64/stubs": Link("."),
    }
    for name in ("CCCL", "CUB", "Thrust"):
        files[f"packages/{name}/{name}Config.cmake"] = b"_hipify_add_cccl_targets()\n"
        files[f"packages/{name}/{name}ConfigVersion.cmake"] = _ANY_VERSION
    files |= {f"include/{name}": entry for name, entry in headers(toolkit, table, names).items()}
    return files | {f"lib64/{name}": data for name, data in libraries(toolkit, table, names).items()}


def script(toolkit: Toolkit, step: str, *arguments: str) -> bytes:
    program = shlex.join([*toolkit.backend, step, toolkit.folder, *arguments])
    return os.fsencode(f'#!/bin/sh\nexec {program} "$@"\n')
