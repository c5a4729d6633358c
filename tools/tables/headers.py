"""A family's declarations on both sides."""

import re
from pathlib import Path

from tables.family import Family
from tables.model import Declarations
from tables.parser import parse
from tables.places import ROOTS, GeneratorError
from tables.wheels import MAIN_RELEASE, include_folder

ROCM_FILES = r"/include/((?:hip|roc|rccl|miopen|thrust|__clang_(?:hip|cuda)).*)"


def cuda_declarations(family: Family) -> Declarations:
    """Everything that the family's headers declare; the first release to have a name gives its form."""
    found = Declarations()
    for release in reversed(family.releases):
        folders = [include_folder(release), include_folder(MAIN_RELEASE)]
        arguments = [*_system(ROOTS["trixie"]), *(f"-I{folder}" for folder in folders)]
        arguments += [f"-D{name}" for name in family.cuda.get("defines", [])]
        if family.cuda.get("device"):
            arguments += ["-xcuda", "--cuda-device-only", "--cuda-gpu-arch=sm_90", "-nogpuinc", "-nogpulib"]
            arguments += ["-D__CUDACC__", "-D__CUDACC_VER_MAJOR__=12", "-D__CUDACC_VER_MINOR__=4"]
            arguments += ["-D_CG_CLUSTER_INTRINSICS_AVAILABLE", "-include__clang_cuda_builtin_vars.h"]
        found.update(parse(family.cuda.get("headers", []), arguments, r"/cuda-[\d.]+/include/(.*)"))
    return found


def cuda_headers(family: Family) -> list[str]:
    """The family's headers, as users include them."""
    folders = [include_folder(release) for release in family.cuda.get("include_releases", family.releases)]
    paths = {str(p.relative_to(folder)) for folder in folders for p in folder.rglob("*") if p.is_file()}
    pattern = re.compile(family.cuda.get("includes", family.cuda["files"]))
    return sorted({*filter(pattern.fullmatch, paths), *family.cuda.get("extra_includes", [])})


def rocm_declarations(family: Family) -> dict[str, Declarations]:
    """An entry for each root that has the library, newest first."""
    found = {}
    for suite, root in ROOTS.items():
        headers = [name for name in family.rocm["headers"] if rocm_has(name, root)]
        arguments = [*_system(root), "-D__HIP_PLATFORM_AMD__"]
        arguments += [f"-D{name}" for name in family.rocm.get("defines", [])]
        if family.rocm.get("device"):
            arguments += ["-xhip", "--cuda-device-only", "--offload-arch=gfx90a", "-nogpuinc", "-nogpulib"]
            arguments += ["-include__clang_hip_runtime_wrapper.h"]
        if family.rocm["headers"][0] in headers:
            found[suite] = parse(headers, arguments, ROCM_FILES, (root / "var/lib/dpkg/status").read_text())
    if not found:
        raise GeneratorError(f"{family.path}: no ROCm root has {family.rocm['headers'][0]}")
    return found


def rocm_has(header: str, root: Path) -> bool:
    return (root / "usr/include" / header).is_file()


def _system(root: Path) -> list[str]:
    """PyPI's libclang has no headers of its own, and is closest to trixie's compiler and C++ library."""
    for name, folder in ROOTS.items():
        if not (folder / "usr/include/hip").is_dir():
            raise GeneratorError(f"there is no ROCm in {folder}. Make it: tools/rocm-root {name} true")
    usr = ROOTS["trixie"] / "usr"
    resources = next(usr.glob("lib/llvm-*/lib/clang/*/include")).parent
    standard = [*usr.glob("include/c++/*"), *usr.glob("include/*-linux-gnu/c++/*")]
    return [f"--sysroot={root}", f"-resource-dir={resources}", "-nostdinc++"] + [
        f"-isystem{folder}" for folder in standard
    ]
