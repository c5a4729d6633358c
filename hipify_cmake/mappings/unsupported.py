"""The names and headers of NVIDIA's libraries that no table has, told by the way they begin."""

from __future__ import annotations

import re


class Unsupported:
    def __init__(self, title: str, names: tuple[bytes, ...], headers: tuple[bytes, ...], advice: str) -> None:
        self.title, self.names, self.headers, self.advice = title, names, headers, advice


_NONE = "ROCm has nothing like it"
# A name must go on with a capital letter or a digit after its prefix.
LIBRARIES = (
    Unsupported(
        "NPP",
        (b"nppi", b"npps", b"Nppi", b"Npp"),
        (b"npp.h", b"nppcore.h", b"nppdefs.h", b"nppi.h", b"nppi_", b"npps.h", b"npps_"),
        "AMD's RPP covers similar ground with another API",
    ),
    Unsupported("nvJPEG", (b"nvjpeg", b"nvjpeg2k"), (b"nvjpeg",), "AMD's rocJPEG decodes, with another API"),
    Unsupported("cuDLA", (b"cudla",), (b"cudla",), _NONE),
    Unsupported("NVML", (b"nvml",), (), "only its common queries are adapted; call ROCm SMI in a HIP branch"),
    Unsupported("CUPTI", (b"cupti", b"CUpti_"), (b"cupti",), "ROCprofiler-SDK has another API"),
    Unsupported("cuBLASLt", (b"cublasLt",), (), "this name is not adapted; call hipBLASLt in a HIP branch"),
    Unsupported(
        "cuSPARSELt", (b"cusparseLt",), (b"cusparseLt.h",), "hipSPARSELt is close; map it in a rules file"
    ),
    Unsupported("cuTENSOR", (b"cutensor",), (b"cutensor.h", b"cutensor/"), "hipTensor covers a part of it"),
    Unsupported("cuFile", (b"cuFile",), (b"cufile.h",), _NONE),
    Unsupported("CUTLASS", (), (b"cutlass/", b"cute/"), "AMD's Composable Kernel has another API"),
    Unsupported("NVSHMEM", (), (b"nvshmem",), "rocSHMEM has another API"),
    Unsupported("NvSci", (b"NvSci",), (b"nvscibuf.h", b"nvscisync.h", b"nvscierror.h"), _NONE),
    Unsupported("libNVVM", (b"nvvm",), (b"nvvm.h",), "compile HIP source with hipRTC instead"),
    Unsupported("nvJitLink", (b"nvJitLink",), (b"nvJitLink.h",), "hipRTC links with another API"),
    Unsupported("TensorRT", (), (b"NvInfer", b"NvOnnxParser"), "AMD's MIGraphX has another API"),
    Unsupported("OptiX", (), (b"optix.h", b"optix_"), "HIP RT has another API"),
    Unsupported("The Video Codec SDK", (b"cuvid",), (b"nvcuvid.h", b"nvEncodeAPI.h"), "see rocDecode"),
)
# The headers of NVIDIA's libcu++ that are built on its GPUs' instructions or on CUDA's runtime.
LIBCUDACXX_FOR_NVIDIA = (
    *("cuda/warp", "cuda/work_stealing", "cuda/discard_memory", "cuda/annotated_ptr"),
    *("cuda/access_property", "cuda/algorithm", "cuda/devices", "cuda/memory_resource", "cuda/stream"),
    "cuda/stream_ref",
)
NAME_PREFIXES = tuple(prefix for library in LIBRARIES for prefix in library.names)
# NPP has no such names. They are those of the "staging" sources that projects such as OpenCV carry.
_STAGING = re.compile(rb"[nN]pp[is]?St[A-Z]")
_HEADER_PREFIXES = tuple(prefix for library in LIBRARIES for prefix in library.headers)


def library_of_name(name: bytes) -> Unsupported | None:
    if name.startswith(NAME_PREFIXES) and not _STAGING.match(name):
        for library in LIBRARIES:
            for prefix in library.names:
                following = name[len(prefix) : len(prefix) + 1]
                if name.startswith(prefix) and (following.isupper() or following.isdigit()):
                    return library
    return None


def library_of_header(header: bytes) -> Unsupported | None:
    if not header.startswith(_HEADER_PREFIXES):
        return None
    return next((library for library in LIBRARIES if header.startswith(library.headers)), None)
