"""NVIDIA's libraries, by the names under which projects link them."""

from __future__ import annotations

import os
import re

RUNTIME, NO_TWIN = "hip", ""
# For each of NVIDIA's libraries: ROCm's, and the header by which projects look for it.
TWINS = {
    "cudart": (RUNTIME, "cuda_runtime.h"),
    "cuda": (RUNTIME, "cuda.h"),
    "cudadevrt": (RUNTIME, ""),
    "culibos": (RUNTIME, ""),
    "cublas": ("hipblas", "cublas_v2.h"),
    "cudnn": ("miopen", "cudnn.h"),
    "cufft": ("hipfft", "cufft.h"),
    "curand": ("hiprand", "curand.h"),
    "cusolver": ("hipsolver", "cusolverDn.h"),
    "cusparse": ("hipsparse", "cusparse.h"),
    "nccl": ("rccl", "nccl.h"),
    "nvrtc": ("hiprtc", "nvrtc.h"),
    "nvToolsExt": ("roctx", "nvToolsExt.h"),
}
_ALIASES = {
    "cuda_driver": "cuda",
    "toolkit": "cudart",
    "nvtx3": "nvToolsExt",
    "nvtx3_interop": "nvToolsExt",
    "nvrtc_builtins": "nvrtc",
    "cusolver_lapack": "cusolver",
    "cusolver_metis": "cusolver",
}
_WITHOUT_TWIN = (
    r"cublasLt|cufftw|cufile(_rdma)?|cuFile(_rdma)?|cupti|cusolverMg|npp(c|s|i\w*)|nvblas|nvfatbin|nvgraph"
    r"|nvidia-ml|nvJitLink|nvjpeg|nvml|nvperf_\w+|nvptxcompiler"
)


def library_named(link: str) -> str | None:
    """NVIDIA's library that a link item means: a target such as CUDA::cublas, a name, a flag or a path."""
    space, _, name = link.rpartition("::")
    if space.lower() in ("cudnn", "nccl"):
        return space.lower()
    if missing := re.fullmatch(r"CUDA_(\w+)_LIBRARY-NOTFOUND", link):
        space, name = "CUDA", missing[1]
    if space not in ("", "CUDA"):
        return None
    if file := re.fullmatch(r"lib(.+?)\.(a|so[.\d]*)", os.path.basename(name)):
        name = file[1]
    name = re.sub(r"^-l|_static(_nocallback)?$", "", name)
    name = (
        "cudnn"
        if re.fullmatch(r"cudnn_(adv|cnn|graph|ops)\w*", name)
        else _ALIASES.get(name, name)
        if space
        else name
    )
    return name if space or name in TWINS or re.fullmatch(_WITHOUT_TWIN, name) else None


def twin_of(library: str) -> str:
    return TWINS.get(library, (NO_TWIN,))[0]


def is_toolkit_folder(path: str) -> bool:
    """Whether a folder belongs to a CUDA toolkit, installed or not. Its Thrust would hide ROCm's."""
    if re.match(r"/(usr/local|opt)/cuda[-.\d]*(/|$)", path):
        return not re.search(r"/samples(/|$)", path)
    tops = (path, os.path.dirname(path.rstrip("/")))
    return path.rstrip("/") not in ("/usr/include", "/usr/local/include") and any(
        os.path.exists(f"{top}/crt/host_defines.h")
        and not top.startswith(("/usr/include", "/usr/local/include"))
        for top in tops
    )
