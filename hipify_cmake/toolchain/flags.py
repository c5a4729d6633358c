"""The flags that translated code is compiled with. Every way to compile it takes them from here."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from . import libcudacxx

HEADERS = Path(__file__).resolve().parents[1] / "include"
OVERLAY = HEADERS / "overlay"

# nvcc includes the runtime's header by itself.
RUNTIME_HEADER = ("-include", "hip/hip_runtime.h")
# nvcc optimises device code whatever level the host has. This must come before the user's options.
DEVICE_LEVEL = ("-Xarch_device", "-O3")
FAST_ATOMICS = "-munsafe-fp-atomics"
DEFAULT_STANDARD = 17

# These come first in a HIP unit's options, so that the user's can undo them.
AS_NVCC = (
    "-fPIC",  # GCC links position-independent programs by default, and AMD's clang does not compile for that.
    "-fno-strict-return",  # Clang would delete the caller of a function that lacks its `return`.
    "-fno-strict-aliasing",
    # Lanes that only receive pass an unset variable to a shuffle. Clang would have them all set it.
    "-Xclang=-no-enable-noundef-analysis",
    "-Wno-c++11-narrowing",
    "-Wno-error=parentheses",  # `a < b < c`
    "-Wno-unknown-warning-option",
)
# These come last, after any -Wall. HIP marks its statuses as not to be discarded, and CUDA does not.
QUIET_IN_CXX = ("-Wno-unused-result",)
QUIET_IN_HIP = (*QUIET_IN_CXX, "-Wno-unused-value")
# What the translator's marks mean in a host unit that includes no header of HIP.
MARKS = {
    **{
        f"HIPIFY_{name}": ""
        for name in ("PREFERRED", "ON_HOST", "ON_DEVICE", "GUIDE", "SHIFT_COUNT", "REJOIN", "MISSING_RETURN")
    },
    "HIPIFY_BRACED": "__extension__",
    "HIPIFY_LAUNCH_BOUNDS": "__launch_bounds__",
}


def definitions(cuda_version: int | str, cuda_arch: int | str) -> list[str]:
    """For every unit that may see a translated file."""
    return [
        "__HIP_PLATFORM_AMD__=1",
        *(f"{mark}={meaning}" for mark, meaning in MARKS.items()),
        f"HIPIFY_EMULATED_VERSION={cuda_version}",
        f"HIPIFY_EMULATED_ARCH={cuda_arch}",
    ]


def host_unit_flags(
    cuda_version: int | str, cuda_arch: int | str, rocm_includes: Iterable[str], cccl_dir: str = ""
) -> list[str]:
    """For a unit that the host compiler takes."""
    # Naming /usr/include would put it before the C++ library's own folder.
    folders = (str(HEADERS), *libcudacxx.adapter_folders(cccl_dir), *rocm_includes)
    system = [folder for folder in folders if folder != "/usr/include"]
    return [
        f"-I{OVERLAY}",
        *(f"-isystem{folder}" for folder in system),
        *libcudacxx.search_flags(cccl_dir),
        *(f"-D{definition}" for definition in definitions(cuda_version, cuda_arch)),
        *QUIET_IN_CXX,
    ]


def rocm_path_flags(root: str) -> list[str]:
    """Debian's clang knows where the system's ROCm is, and that is not laid out as this option expects."""
    return [] if root == "/usr" else [f"--rocm-path={root}"]


def hip_unit_flags(architectures: Iterable[str], fast_atomics: bool = False) -> list[str]:
    """What a `.cu` unit needs beside `host_unit_flags`, `RUNTIME_HEADER` and `-x hip`."""
    return [
        *(f"--offload-arch={name}" for name in architectures),
        f"-std=gnu++{DEFAULT_STANDARD}",
        *DEVICE_LEVEL,
        *AS_NVCC,
        *QUIET_IN_HIP,
        *([FAST_ATOMICS] if fast_atomics else []),
    ]
