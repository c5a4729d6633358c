"""Tells CMake, before it enables a language, what the toolchain is and what this package knows."""

import os
import re
import sys
import zlib
from importlib import import_module

from .. import __version__
from ..dropin.cuda_libraries import COUNTERPARTS
from ..errors import UserError
from ..options import Options, checked, require_choice
from ..toolchain.compiler import DEFAULT_ARCHITECTURE, find_compiler, installed_architectures
from ..toolchain.discovery import NOT_FOUND, find_installation
from ..toolchain.libraries import LIBRARIES
from ..toolchain.rocm import Rocm
from ..tree.files import HEADER_SUFFIXES


def facts(platform: str, cuda_version: str, cuda_arch: str, *hints: str) -> dict[str, object]:
    """A list is CMake's: one string. The `hints` are those of `_rocm`."""
    # CMake takes the first interpreter that answers. Only reports need rich, so a build does not.
    for package in ("pathspec", "tomllib" if sys.version_info >= (3, 11) else "tomli"):
        import_module(package)
    try:
        require_choice("HIPIFY_PLATFORM", platform, ("amd", "nvidia", "none"), ignore_case=False)
        checked("cuda_version", cuda_version or Options.cuda_version, "HIPIFY_CUDA_VERSION")
        checked("cuda_arch", cuda_arch or Options.cuda_arch, "HIPIFY_CUDA_ARCH")
    except UserError as error:
        return {"error": str(error)}
    rocm = _rocm(*hints) if platform == "amd" else {}
    return {
        "identity": rocm.get("identity", "") + f" {__version__}",
        "cuda_version": Options.cuda_version,
        "cuda_arch": Options.cuda_arch,
        "header_pattern": f"({'|'.join(map(re.escape, sorted(HEADER_SUFFIXES)))})$",
        "rocm": rocm,
        "libraries": ";".join(LIBRARIES),
        "library": {
            name: {
                "target": library.target,
                "headers": ";".join(library.headers),
                "files": ";".join(library.files),
                **dict(zip(("cuda_header", "cuda_file"), COUNTERPARTS.get(name, ()), strict=False)),
            }
            for name, library in LIBRARIES.items()
        },
    }


def _rocm(rocm_path: str, rocm_home: str, prefixes: str, compiler: str) -> dict[str, str]:
    """`compiler` is the one that CMake has already, if any."""
    try:
        found = find_installation(rocm_path, rocm_home, prefixes.split(";"), compiler)
    except UserError as error:
        return {"error": str(error)}
    if found is None:
        return {"error": NOT_FOUND}
    rocm = Rocm([f"{found.root}/include"])
    sizes = [os.path.getsize(path) for path in rocm.identity_paths() if os.path.isfile(path)]
    return {
        "root": found.root,
        "reason": found.reason,
        "version": rocm.version(),
        "identity": f"{zlib.crc32(repr((rocm.version(), sizes)).encode()):08x}",
        "watched": ";".join([f"{found.root}/include", *filter(os.path.isdir, rocm.identity_paths())]),
        "compiler": compiler or find_compiler(found.root) or "",
        "gpus": ";".join(installed_architectures(found.root)),
        "default_architecture": DEFAULT_ARCHITECTURE,
    }
