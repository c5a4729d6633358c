"""The ROCm libraries that a target can link: their headers, CMake targets and packages."""

from __future__ import annotations

import os
import sysconfig

# The names of the files, where they are not the library's. hipRTC was a part of the runtime before ROCm 6.
# The targets of hipCUB and rocThrust bring hip::device, which would compile consumers' C++ as HIP.
_FILES = {
    "hip": "amdhip64",
    "roctx": "roctx64",
    "hiprtc": "hiprtc amdhip64",
    "miopen": "MIOpen",
    "smi": "rocm_smi64",
    "hipcub": "",
    "rocthrust": "",
}


class Library:
    """`headers` are the places of its main header, newest first; `folders` hold the rest of them."""

    def __init__(
        self, name: str, title: str, target: str, headers: str, folders: str, debian: str, amd: str
    ) -> None:
        self.name, self.title, self.target = name, title, target
        self.headers, self.folders = headers.split(), folders.split()
        self.debian, self.amd = debian, amd
        self.files = _FILES.get(name, name).split()

    @property
    def remedy(self) -> str:
        return f"Install {self.debian} (Debian, Ubuntu) or {self.amd} (AMD's packages)."


RUNTIME = Library("hip", "HIP", "hip::host", "hip/hip_runtime_api.h", "hip", "libamdhip64-dev", "hip-dev")
# fmt: off
LIBRARIES = {library.name: library for library in (
    Library("rocblas", "rocBLAS", "roc::rocblas", "rocblas/rocblas.h", "rocblas",
            "librocblas-dev", "rocblas-dev"),
    Library("hipblas", "hipBLAS", "roc::hipblas", "hipblas/hipblas.h", "hipblas hipblas-common",
            "libhipblas-dev", "hipblas-dev"),
    Library("miopen", "MIOpen", "MIOpen", "miopen/miopen.h", "miopen",
            "libmiopen-dev", "miopen-hip-dev"),
    Library("hipcub", "hipCUB", "hip::hipcub", "hipcub/hipcub.hpp", "hipcub",
            "libhipcub-dev", "hipcub-dev"),
    Library("rccl", "RCCL", "roc::rccl", "rccl/rccl.h rccl.h", "rccl",
            "librccl-dev", "rccl-dev"),
    Library("rocthrust", "rocThrust", "roc::rocthrust", "thrust/rocthrust_version.hpp", "thrust",
            "librocthrust-dev", "rocthrust-dev"),
    Library("hiprand", "hipRAND", "hip::hiprand", "hiprand/hiprand.h", "hiprand rocrand",
            "libhiprand-dev", "hiprand-dev"),
    Library("hipfft", "hipFFT", "hip::hipfft", "hipfft/hipfft.h", "hipfft",
            "libhipfft-dev", "hipfft-dev"),
    Library("hipsparse", "hipSPARSE", "roc::hipsparse", "hipsparse/hipsparse.h", "hipsparse",
            "libhipsparse-dev", "hipsparse-dev"),
    Library("hipsolver", "hipSOLVER", "roc::hipsolver", "hipsolver/hipsolver.h", "hipsolver",
            "libhipsolver-dev", "hipsolver-dev"),
    Library("hiprtc", "hipRTC", "hiprtc::hiprtc", "hip/hiprtc.h", "",
            "libamdhip64-dev", "hip-dev"),
    Library("roctx", "ROCTX", "", "roctracer/roctx.h", "roctracer",
            "libroctx-dev", "roctracer-dev"),
    Library("hipblaslt", "hipBLASLt", "roc::hipblaslt", "hipblaslt/hipblaslt.h", "hipblaslt",
            "libhipblaslt-dev", "hipblaslt-dev"),
    Library("smi", "ROCm SMI", "", "rocm_smi/rocm_smi.h", "rocm_smi",
            "librocm-smi-dev", "rocm-smi-lib"),
)}
# fmt: on


def installed_files(root: str) -> dict[str, str]:
    """The file of each library that a ROCm has, the runtime too. A library of headers has none."""
    folders = [f"{root}/{name}" for name in ("lib", "lib64", f"lib/{sysconfig.get_config_var('MULTIARCH')}")]
    found = {}
    for library in (RUNTIME, *LIBRARIES.values()):
        paths = (f"{folder}/lib{name}.so" for name in library.files for folder in folders)
        file = next(filter(os.path.exists, paths), "")
        if (file or not library.files) and any(
            os.path.exists(f"{root}/include/{h}") for h in library.headers
        ):
            found[library.name] = file
    return found


def library_of_header(header: str) -> str | None:
    """The library that code needs when it includes one of ROCm's headers by itself."""
    folder, slash, _ = header.partition("/")
    for library in LIBRARIES.values():
        if header in library.headers or (slash and folder in library.folders[:1]):
            return library.name
    return None
