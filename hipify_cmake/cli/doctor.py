"""`hipify-cmake doctor`"""

import shutil
import sys
from argparse import Namespace

from .. import __version__
from ..errors import UserError
from ..report.terminal import print_facts
from ..toolchain.compiler import DEFAULT_ARCHITECTURE, find_compiler, installed_architectures, output_of
from ..toolchain.discovery import NOT_FOUND, find_installation
from ..toolchain.libcudacxx import INSTALL, find_libcudacxx
from ..toolchain.libraries import LIBRARIES
from ..toolchain.rocm import ASSUMED_RELEASE, Rocm
from ..tree.inputs import module_folder

HELP = "show the toolchain, and what is missing from it"
_WITHOUT_ROCM = (
    "Install hipcc and libamdhip64-dev (Debian, Ubuntu) or rocm-hip-sdk (AMD's packages), or set ROCM_PATH. "
    "Without ROCm, check, diff, translate and HIPIFY_PLATFORM=none still work, "
    f"and assume ROCm {ASSUMED_RELEASE}."
)


def run(_: Namespace) -> int:
    cmake = output_of("cmake", "--version").partition("\n")[0].removeprefix("cmake version ")
    tools = [
        ("Python", f"{sys.version.split()[0]}, {sys.executable}"),
        ("CMake module", str(module_folder())),
        ("CMake", f"{cmake or 'not found'} (3.25 or later is needed; 3.27 for Debian's ROCm)"),
        ("hipify-perl", shutil.which("hipify-perl") or "not found; only ENGINE perl needs it"),
    ]
    print_facts([(f"hipify-cmake {__version__}", tools), *_rocm_sections()])
    return 0


def _rocm_sections() -> list[tuple[str, list[tuple[str, str]]]]:
    try:
        found, cause = find_installation(), NOT_FOUND
    except UserError as error:
        found, cause = None, str(error)
    if found is None:
        return [("ROCm was not found", [("Cause", cause), ("Remedy", _WITHOUT_ROCM)])]
    root = found.root
    rocm = Rocm([f"{root}/include"])
    gpus = ", ".join(installed_architectures(root))
    toolchain = [
        ("Chosen because", found.reason),
        ("HIP", rocm.version()),
        ("Compiler", find_compiler(root) or "not found. Install hipcc, or set CMAKE_HIP_COMPILER."),
        (
            "GPUs",
            gpus or f"none; builds are for {DEFAULT_ARCHITECTURE} unless CMAKE_HIP_ARCHITECTURES is set",
        ),
    ]
    libraries = [
        (name, rocm.main_header(name) or f"not found. {library.remedy}")
        for name, library in LIBRARIES.items()
    ]
    libraries.append(("libcu++", find_libcudacxx(rocm.include_dirs) or f"not found. Run: {INSTALL}"))
    return [(f"ROCm in {root}", toolchain), ("Libraries", libraries)]
