"""Lays out a stand-in for the CUDA toolkit, in which a project's own searches find what ROCm can serve.

No target is compiled against it. Its libraries are linker scripts that name ROCm's, and its headers rename by
macros, which is enough for a configure check but reports nothing.
"""

import os
import re
import shlex
import shutil

from ..mappings.table import Table
from ..project.arguments import drop_in_arguments, options_of
from ..project.survey import Survey
from ..toolchain.rocm import Rocm
from ..tree.files import read_text, write_atomically
from ..tree.inputs import PACKAGE
from .cuda_libraries import RUNTIME, TWINS, WITHOUT_TWIN

_ANY_VERSION = "set(PACKAGE_VERSION 2.3.2)\nset(PACKAGE_VERSION_COMPATIBLE 1)\n"
_OF_CUDA = rb"(cu|CU|nccl|NCCL|nv|NV|__nv|make_cu|__\w+(?=_sync)|__(?=syncwarp|activemask))\w{2,}"
_NAMES = "hipify_cuda_names.h"
_NAMES_HEAD = """\
#pragma once
#if defined(HIPIFY_EMULATED_VERSION) && !defined(HIPIFY_FOR_EDITOR)
#error "hipify-cmake: an untranslated header includes CUDA's. Name its folder in INCLUDE_DIRS."
#endif
#ifndef HIPIFY_EMULATED_VERSION
#define __HIP_PLATFORM_AMD__ 1
#define HIPIFY_EMULATED_VERSION {version}
#define HIPIFY_EMULATED_ARCH {arch}
#endif
"""


class Toolkit:
    """What the stand-in knows of the build."""

    def __init__(self, folder: str, survey: Survey | None = None) -> None:
        self.folder, self.survey = folder, survey or Survey(f"{folder}/survey.json")
        self.project = self.survey.project
        self.options = options_of(drop_in_arguments(self.survey), self.survey)
        # The file of each installed library; a library of headers has none.
        self.files = self.survey.installed | {RUNTIME: self.project["RUNTIME"]}
        self.files |= {"hipblas": self.files[self.options.blas]} if self.options.blas in self.files else {}


def make_toolkit(folder: str, survey: Survey | None = None) -> None:
    toolkit = Toolkit(folder, survey)
    for part in ("include", "lib64"):
        shutil.rmtree(f"{folder}/{part}", ignore_errors=True)
    program = shlex.join([*toolkit.project.entries("BACKEND"), "nvcc", folder])
    _write(f"{folder}/bin/nvcc", f'#!/bin/sh\nexec {program} "$@"\n')
    os.chmod(f"{folder}/bin/nvcc", 0o755)
    for name in ("CCCL", "CUB", "Thrust"):
        _write(f"{folder}/packages/{name}/{name}Config.cmake", "_hipify_add_cccl_targets()\n")
        _write(f"{folder}/packages/{name}/{name}ConfigVersion.cmake", _ANY_VERSION)
    files = toolkit.files
    for library, twin in (TWINS | dict.fromkeys(WITHOUT_TWIN, "")).items():
        if _is_served(twin, toolkit):
            script = f'INPUT("{files[twin]}")\n' if files.get(twin) else "/* Nothing to link. */\n"
            for ending in (".so", "_static.a", *[".a"] * (twin == RUNTIME)):
                _write(f"{folder}/lib64/lib{library}{ending}", script)
    _write_headers(toolkit, Table(toolkit.options.variants, Rocm(list(toolkit.options.rocm_includes))))


def _is_served(library: str, toolkit: Toolkit) -> bool:
    """Every toolkit has its own libraries, but a machine may lack cuDNN, NCCL and NVML."""
    return library not in ("miopen", "rccl", "smi") or library in toolkit.files


def _write(path: str, text: str) -> None:
    write_atomically(path, os.fsencode(text))


def _write_headers(toolkit: Toolkit, table: Table) -> None:
    include = f"{toolkit.folder}/include"
    _write(f"{include}/crt/host_defines.h", "")  # By this file a folder is known as a toolkit's.
    numbers = {"version": str(toolkit.options.cuda_version), "arch": toolkit.options.cuda_arch}
    versions = _versions(toolkit)
    for name in dict.fromkeys(table.includes.keys()):
        row, header = table.includes.get(name), name.decode()
        target = table.choose_header(row) if row and _is_served(row.library, toolkit) else None
        if target and target != name:
            lines = [f"#ifndef {k}\n#define {k} {v}\n#endif\n" for k, v in versions.get(header, [])]
            lines += ["#define cub hipcub\n"] * header.startswith("cub/")
            first = f'#include "{"../" * header.count("/")}{_NAMES}"\n'
            _write(f"{include}/{header}", first + _include(target.decode()) + "".join(lines))
    _write(f"{include}/{_NAMES}", _NAMES_HEAD.format(**numbers) + _macros(table))
    os.symlink(f"{PACKAGE}/include/hipify", f"{include}/hipify")
    for top in (top for top in toolkit.options.rocm_includes if top != "/usr/include"):
        for entry in os.listdir(top):
            if not os.path.lexists(f"{include}/{entry}"):
                os.symlink(f"{top}/{entry}", f"{include}/{entry}")


def _versions(toolkit: Toolkit) -> dict[str, list[tuple[str, str]]]:
    """Find modules read these macros from the headers' text."""

    def read(path: str | None, prefix: str) -> list[tuple[str, str]]:
        text = read_text(path) if path else ""
        return re.findall(rf"#define {prefix}_(MAJOR|MINOR|PATCH\w*) (\d+)", text)

    cudnn = [(f"CUDNN_{k}", v) for k, v in read(f"{PACKAGE}/include/hipify/dnn/library.h", "HIPIFY_DNN")]
    rccl = Rocm(list(toolkit.options.rocm_includes)).main_header("rccl")
    nccl = [(f"NCCL_{k}", v) for k, v in read(rccl, "NCCL")]
    return {
        "cuda.h": [("CUDA_VERSION", str(toolkit.options.cuda_version))],
        "cuda_runtime_api.h": [("CUDART_VERSION", str(toolkit.options.cuda_version))],
        "cudnn.h": cudnn,
        "cudnn_version.h": cudnn,
        "nccl.h": nccl,
    }


def _include(header: str) -> str:
    """A check has no include folder but the toolkit's, and an editor has those of the build."""
    overlay, plain = f"{PACKAGE}/include/overlay/{header}", f"#include <{header}>\n"
    if header == "-" or not os.path.exists(overlay):
        return "" if header == "-" else plain
    return f'#ifdef HIPIFY_FOR_EDITOR\n{plain}#else\n#include "{overlay}"\n#endif\n'


def _macros(table: Table) -> str:
    lines = []
    for name in sorted(set(table.names.keys())):
        row = table.row(name)
        if re.fullmatch(rb"CUDNN_(MAJOR|MINOR|PATCHLEVEL)", name):  # The headers define these by number.
            continue
        if row and row.targets and re.fullmatch(_OF_CUDA, name):
            target = table.choose(row) if row.targets[1:] else row.targets[0].partition(b"@")[0]
            if target and target != name:
                lines.append(f"#define {name.decode()} {target.decode()}\n")
    return "".join(lines)
