"""The stand-in's headers. They rename by macros, for C and C++ units that no translation has seen."""

import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from ..mappings.table import Table
from ..toolchain.flags import HEADERS, OVERLAY, definitions
from ..toolchain.rocm import Rocm
from ..tree.files import read_text
from .folder import Entry, Link
from .model import Toolkit

_OF_CUDA = rb"(cu|CU|nccl|NCCL|nv|NV|__nv|make_cu|__\w+(?=_sync)|__(?=syncwarp|activemask))\w{2,}"
_WITH_RUNTIME = ("cuda_runtime_api.h", "cuda_runtime.h", "curand.h", "cusparse.h")
_NAMES = "hipify_cuda_names.h"
_NAMES_HEAD = """\
#pragma once
#pragma GCC system_header
#if defined(HIPIFY_EMULATED_VERSION) && !defined(HIPIFY_FOR_EDITOR)
#error "hipify-cmake: an untranslated header includes CUDA's. Name its folder in INCLUDE_DIRS, or with -I."
#endif
#ifndef HIPIFY_EMULATED_VERSION
#define HIPIFY_BY_MACROS 1
{definitions}#endif
"""


def renames(table: Table) -> dict[str, str]:
    """What each name of CUDA's becomes, where one macro can say so."""
    found = {}
    for name in sorted(set(table.names.keys())):
        row = table.row(name)
        if re.fullmatch(rb"CUDNN_(MAJOR|MINOR|PATCHLEVEL)", name):  # The headers define these by number.
            continue
        if row and row.targets and re.fullmatch(_OF_CUDA, name):
            target = table.choose(row) if row.targets[1:] else row.targets[0].partition(b"@")[0]
            if target:
                found[name.decode()] = target.decode()
    return found


def headers(toolkit: Toolkit, table: Table, names: Mapping[str, str]) -> dict[str, Entry]:
    rocm = Rocm(list(toolkit.options.rocm_includes))
    texts = {"crt/host_defines.h": ""}  # By this file a folder is known as a toolkit's.
    texts |= _overlay(rocm) | _named_like_cuda(toolkit, table, rocm) | {_NAMES: _macros(toolkit, names)}
    files: dict[str, Entry] = {name: os.fsencode(text) for name, text in texts.items()}
    files["hipify"] = Link(f"{HEADERS}/hipify")
    for top in (top for top in toolkit.options.rocm_includes if top != "/usr/include"):
        files |= _links_around(files, top)
    return files


def _named_like_cuda(toolkit: Toolkit, table: Table, rocm: Rocm) -> dict[str, str]:
    texts, versions = {}, _versions(toolkit, rocm)
    for name in dict.fromkeys(table.includes.keys()):
        row, header = table.includes.get(name), name.decode()
        target = table.choose_header(row) if row and toolkit.serves(row.library) else None
        if target and target != name:
            lines = [f'#include "{"../" * header.count("/")}{_NAMES}"\n']
            lines += [f"#include <{target.decode()}>\n"] * (target != b"-")
            lines += [f"#ifndef {k}\n#define {k} {v}\n#endif\n" for k, v in versions.get(header, [])]
            texts[header] = "".join(lines + ["#define cub hipcub\n"] * header.startswith("cub/"))
    return texts


def _overlay(rocm: Rocm) -> dict[str, str]:
    """A build gives only this one include folder, so it holds our overlay too, bound to ROCm's files."""

    def bound(match: re.Match[str]) -> str:
        return f'#include "{rocm.locate(match[1]) or match[1]}"'

    texts = {}
    for path in filter(Path.is_file, sorted(OVERLAY.rglob("*"))):
        name = str(path.relative_to(OVERLAY))
        if original := rocm.locate(name):
            text = re.sub(r"#include_next <(.*?)>", bound, path.read_text())
            texts[name] = (
                "#pragma GCC system_header\n"
                f'#ifdef HIPIFY_BY_MACROS\n{text}#else\n#include "{original}"\n#endif\n'
            )
    return texts


def _links_around(taken: Collection[str], top: str, below: str = "") -> dict[str, Entry]:
    """Links to all that a folder of ROCm's holds, but for the files that are taken."""
    links: dict[str, Entry] = {}
    for name in (below + entry for entry in sorted(os.listdir(f"{top}/{below}"))):
        if any(path.startswith(f"{name}/") for path in taken):
            links |= _links_around(taken, top, f"{name}/")
        elif name not in taken:
            links[name] = Link(f"{top}/{name}")
    return links


def _versions(toolkit: Toolkit, rocm: Rocm) -> dict[str, list[tuple[str, str]]]:
    """Find modules read these macros from the headers' text."""

    def read(path: str | None, prefix: str) -> list[tuple[str, str]]:
        text = read_text(path) if path else ""
        return re.findall(rf"#define {prefix}_(MAJOR|MINOR|PATCH\w*) (\d+)", text)

    cudnn = [(f"CUDNN_{k}", v) for k, v in read(f"{HEADERS}/hipify/dnn/library.h", "HIPIFY_DNN")]
    nccl = [(f"NCCL_{k}", v) for k, v in read(rocm.main_header("rccl"), "NCCL")]
    return {
        "cuda.h": [("CUDA_VERSION", str(toolkit.options.cuda_version))],
        **{name: [("CUDART_VERSION", str(toolkit.options.cuda_version))] for name in _WITH_RUNTIME},
        "cudnn.h": cudnn,
        "cudnn_version.h": cudnn,
        "nccl.h": nccl,
    }


def _macros(toolkit: Toolkit, names: Mapping[str, str]) -> str:
    given = definitions(toolkit.options.cuda_version, toolkit.options.cuda_arch)
    head = _NAMES_HEAD.format(definitions="".join(f"#define {d.replace('=', ' ', 1)}\n" for d in given))
    return head + "".join(f"#define {name} {target}\n" for name, target in names.items() if name != target)
