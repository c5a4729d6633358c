"""Finds a libcu++, which is ROCm's libhipcxx or NVIDIA's own, and says how to include it."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from ..errors import UserError
from ..mappings.unsupported import LIBCUDACXX_FOR_NVIDIA

FOLDER_VARIABLE = "HIPIFY_CCCL_DIR"
INSTALL = "pip install 'hipify-cmake[libcudacxx]'"
_ADAPTERS = Path(__file__).resolve().parents[1] / "include" / "libcudacxx"
# The adapters replace some of NVIDIA's inner headers, which change from release to release.
_RELEASES = ("3.0", "3.1")
_IN_ROCM = ("", "/hipccl", "/libhipcxx")
_IN_WHEEL = "nvidia/cu13/include/cccl"
_PUBLIC_FOLDERS = ("cuda", "cuda/std", "nv")
_SUPPLIED = ("cuda/barrier", "cuda/pipeline", "cuda/std/barrier")


def find_libcudacxx(rocm_includes: Sequence[str], named: str = "") -> str:
    """The folder that holds `cuda/`, or nothing. `named` is the CMake variable's value."""
    if named := named or os.environ.get(FOLDER_VARIABLE, ""):
        return _checked(os.path.abspath(named), rocm_includes)
    of_rocm = filter(_is_libhipcxx, (top + below for top in rocm_includes for below in _IN_ROCM))
    wheels = (os.path.abspath(os.path.join(top, _IN_WHEEL)) for top in sys.path)
    found = next(of_rocm, "") or next((each for each in wheels if _release(each) in _RELEASES), "")
    return "" if _shadowing(found, rocm_includes) else found


def adapter_folders(folder: str) -> list[str]:
    """These must be searched before ROCm's folders."""
    kinds = ["common"] if _is_libhipcxx(folder) else ["common", "nvidia"]
    return [str(_ADAPTERS / kind) for kind in kinds] if folder else []


def search_flags(folder: str) -> list[str]:
    """The folder comes last of all, so that ROCm's thrust/ wins over the one beside NVIDIA's cuda/."""
    return [f"-idirafter{folder}"] if folder else []


def usable_headers(folder: str) -> tuple[str, ...]:
    if not folder:
        return ()
    found = {f"{part}/{path.name}" for part in _PUBLIC_FOLDERS for path in Path(folder, part).glob("*")}
    refused = () if _is_libhipcxx(folder) else LIBCUDACXX_FOR_NVIDIA
    return tuple(sorted(found.union(_SUPPLIED).difference(refused)))


def _checked(folder: str, rocm_includes: Sequence[str]) -> str:
    if not _holds_library(folder):
        fault = "holds no cuda/std/version"
    elif not _is_libhipcxx(folder) and _release(folder) not in _RELEASES:
        fault = f"holds CCCL {_release(folder) or 'of an unknown release'}, not {' or '.join(_RELEASES)}"
    elif earlier := _shadowing(folder, rocm_includes):
        raise UserError(
            f"{FOLDER_VARIABLE} is {folder}, but the compiler would take the libcu++ in {earlier} first. "
            f"Remove that one, or unset {FOLDER_VARIABLE}."
        )
    else:
        return folder
    raise UserError(
        f"{FOLDER_VARIABLE} is {folder}, which {fault}. "
        f"Name the folder that holds libcu++'s cuda/, or unset it and run: {INSTALL}"
    )


def _shadowing(folder: str, rocm_includes: Sequence[str]) -> str:
    earlier = next(filter(_holds_library, rocm_includes), "")
    return earlier if folder and earlier and not os.path.samefile(earlier, folder) else ""


def _holds_library(folder: str) -> bool:
    return os.path.isfile(f"{folder}/cuda/std/version")


def _is_libhipcxx(folder: str) -> bool:
    """AMD's port has its headers under a second name."""
    return _holds_library(folder) and os.path.isfile(f"{folder}/hip/std/version")


def _release(folder: str) -> str:
    path = Path(folder, "cuda/std/__cccl/version.h")
    found = (
        re.search(rb"define CCCL_VERSION (\d+)(\d{3})\d{3}", path.read_bytes()) if path.is_file() else None
    )
    return f"{int(found[1])}.{int(found[2])}" if found else ""
