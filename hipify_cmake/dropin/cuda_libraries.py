"""NVIDIA's libraries, by the names under which projects link them."""

import os
import re

from ..mappings.table import LIBRARY_OF_FAMILY

_NAMED_LIKE_THEIR_TABLES = ("cudnn", "cufft", "curand", "cusolver", "cusparse", "nccl", "nvrtc")
RUNTIME = "hip"
EQUIVALENTS = {
    "cudart": RUNTIME,
    "cuda": RUNTIME,
    "cudadevrt": RUNTIME,
    "culibos": RUNTIME,
    "cublas": "hipblas",
    "cublasLt": "hipblaslt",
    **dict.fromkeys(("nvidia-ml", "nvml"), "smi"),
    **{name: LIBRARY_OF_FAMILY[name] for name in _NAMED_LIKE_THEIR_TABLES},
    "nvToolsExt": "roctx",
}
# For each of ROCm's libraries, the header and the library that NVIDIA has in its place.
COUNTERPARTS = {
    **dict.fromkeys(("rocblas", "hipblas"), ("cublas_v2.h", "cublas")),
    **{EQUIVALENTS[name]: (f"{name}.h", name) for name in _NAMED_LIKE_THEIR_TABLES},
    "hipblaslt": ("cublasLt.h", "cublasLt"),
    "smi": ("nvml.h", "nvidia-ml"),
    "hipsolver": ("cusolverDn.h", "cusolver"),
    "hipcub": ("cub/cub.cuh", ""),
    "rocthrust": ("thrust/version.h", ""),
    "roctx": ("nvtx3/nvToolsExt.h", ""),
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
# Every toolkit has these, so projects link them without asking whether they were found.
WITHOUT_EQUIVALENT = (
    *("cufftw", "cupti", "cusolverMg", "nvblas", "nvfatbin", "nvJitLink", "nvjpeg", "nvvm"),
    *("nvptxcompiler", "nppc", "npps", "nppial", "nppicc", "nppidei", "nppif", "nppig", "nppim", "nppist"),
    *("nppisu", "nppitc"),
)
_OPTIONAL = ("cufile", "cufile_rdma", "nvgraph", "nvperf_host", "nvperf_target")


def library_named(link: str) -> str | None:
    """NVIDIA's library that a link item means: a target such as CUDA::cublas, a name, a flag or a path."""
    space, _, name = link.rpartition("::")
    if space.lower() in ("cudnn", "nccl"):
        return space.lower()
    if space not in ("", "CUDA"):
        return None
    if file := re.fullmatch(r"lib(.+?)\.(a|so[.\d]*)", os.path.basename(name)):
        name = file[1]
    name = re.sub(r"^-l|_static(_nocallback)?$", "", name)
    if re.fullmatch(r"cudnn_(adv|cnn|graph|ops)\w*", name):
        return "cudnn"
    name = _ALIASES.get(name, name) if space else name
    return name if space or name in (*EQUIVALENTS, *WITHOUT_EQUIVALENT, *_OPTIONAL) else None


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
