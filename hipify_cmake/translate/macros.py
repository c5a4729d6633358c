"""NVIDIA's predefined macros: what they become, and what each compiler pass sees."""

from __future__ import annotations

from .expressions import UNDEFINED, Value, number
from .settings import Settings

World = dict[bytes, tuple[bool | None, Value]]

# Renamed, never defined, so that library headers do not take the compiler for nvcc.
EMULATED = {
    b"__CUDACC__": b"__HIPCC__",
    b"__NVCC__": b"__HIPCC__",
    b"__CUDA_ARCH__": b"HIPIFY_CUDA_ARCH",
    b"CUDART_VERSION": b"HIPIFY_CUDART_VERSION",
    b"__CUDART_API_VERSION": b"HIPIFY_CUDART_VERSION",
    b"CUDA_VERSION": b"HIPIFY_CUDA_VERSION",
    b"__CUDACC_VER_MAJOR__": b"HIPIFY_CUDACC_VER_MAJOR",
    b"__CUDACC_VER_MINOR__": b"HIPIFY_CUDACC_VER_MINOR",
}
NUMBERS = frozenset(EMULATED) - {b"__CUDACC__", b"__NVCC__"}
# ROCm 6 stopped defining the old name, which silently switches off the branches that test it.
OLD_PLATFORM, PLATFORM = b"__HIP_PLATFORM_HCC__", b"__HIP_PLATFORM_AMD__"

_ONE, _SOME_VALUE = (True, 1), (True, None)
_HIP = (b"__HIPCC__", b"__HIP__", PLATFORM, OLD_PLATFORM)
_HIP_VERSIONS = (b"HIP_VERSION", b"HIP_VERSION_MAJOR", b"HIP_VERSION_MINOR")
_HIP_DEVICE = (b"__HIP_DEVICE_COMPILE__", b"__AMDGCN__", b"__AMDGPU__")
HIP_MACROS = frozenset((*_HIP, *_HIP_VERSIONS, *_HIP_DEVICE))
_ENABLING = frozenset((b"USE", b"USING", b"WITH", b"ENABLE", b"HAVE", b"HAS", b"BUILD"))
_NOT_ON_LINUX = b"_WIN32 _WIN64 WIN32 WIN64 _MSC_VER __APPLE__ MACOSX __MACOSX __QNX__ __ANDROID__ __CYGWIN__"
_OTHER_COMPILERS = b"__CUDACC_RTC__ __HIPCC_RTC__ __INTELLISENSE__ __NVCOMPILER _NVHPC_CUDA"
# With CUDA 12, and with CUDA 11.
_LIBRARY_RELEASES = {
    b"CUFFT": (11201, 10900),
    b"CURAND": (10305, 10300),
    b"CUSOLVER": (11601, 11401),
    b"CUSPARSE": (12301, 11705),
}

# The order of the passes in `worlds`.
AMD_DEVICE, AMD_HOST, AMD_HOST_COMPILER, NVIDIA_DEVICE, NVIDIA_HOST = range(5)


def is_project_flag(name: bytes) -> bool:
    """Whether a macro is a project's own switch for its AMD build, such as USE_ROCM or FOO_WITH_HIP."""
    words = name.split(b"_")
    return words[-1] in (b"HIP", b"ROCM") and not _ENABLING.isdisjoint(words[-2:-1]) and b"NO" not in words


def library_numbers(cuda_version: int) -> dict[bytes, int]:
    """The releases of NVIDIA's libraries that the compatibility headers claim to be."""
    major, minor = cuda_version // 1000, cuda_version % 1000 // 10
    numbers = {b"CUDNN_VERSION": 90100, b"CUDNN_MAJOR": 9, b"CUDNN_MINOR": 1, b"CUDNN_PATCHLEVEL": 0}
    numbers |= {b"CUBLAS_VERSION": major * 10000 + minor * 100}
    numbers |= {b"CUBLAS_VER_MAJOR": major, b"CUBLAS_VER_MINOR": minor, b"CUBLAS_VER_PATCH": 0}
    for library, (in_12, in_11) in _LIBRARY_RELEASES.items():
        release = in_12 if major >= 12 else in_11
        parts = {b"SION": release, b"_MAJOR": release // 1000, b"_MINOR": release % 1000 // 100}
        numbers |= {b"%s_VER%s" % (library, part): value for part, value in parts.items()}
    return numbers


def read_definition(definition: str) -> tuple[bytes, tuple[bool, Value]]:
    """What follows a `-D`."""
    name, equals, value = definition.encode(errors="surrogateescape").partition(b"=")
    return name.partition(b"(")[0], (True, number(value) if equals else 1)


def worlds(settings: Settings) -> list[World]:
    """The macros that are known in each pass that may compile a file."""
    common: World = dict.fromkeys((_NOT_ON_LINUX + b" " + _OTHER_COMPILERS).split(), UNDEFINED)
    common |= {b"__linux__": _ONE, b"__unix__": _ONE, b"__GNUC__": _SOME_VALUE, b"true": _ONE}
    common |= {b"__cplusplus": _SOME_VALUE, b"false": UNDEFINED}
    common |= dict(map(read_definition, settings.definitions))
    profile = [b"USE_ROCM"] if settings.profile == "torch" else []

    nvidia = common | dict.fromkeys([*_HIP, *_HIP_VERSIONS, *_HIP_DEVICE, *profile], UNDEFINED)
    amd = common | dict.fromkeys([*_HIP, *profile], _ONE) | dict.fromkeys(_HIP_VERSIONS, _SOME_VALUE)
    amd |= dict.fromkeys([b"__HIP_PLATFORM_NVIDIA__", b"__HIP_PLATFORM_NVCC__", *_HIP_DEVICE], UNDEFINED)
    version = settings.cuda_version
    amd |= dict.fromkeys([b"CUDART_VERSION", b"CUDA_VERSION", b"__CUDART_API_VERSION"], (True, version))
    # Code that compares such a number has included its header; code that asks whether it is defined may not.
    amd |= {name: (None, value) for name, value in library_numbers(version).items() if name not in common}
    nvcc: World = {
        b"__CUDACC__": _ONE,
        b"__NVCC__": _ONE,
        b"__CUDA_ARCH__": UNDEFINED,
        b"__CUDACC_VER_MAJOR__": (True, version // 1000),
        b"__CUDACC_VER_MINOR__": (True, version % 1000 // 10),
    }
    return [
        amd | nvcc | dict.fromkeys(_HIP_DEVICE, _ONE) | {b"__CUDA_ARCH__": (True, settings.cuda_arch)},
        amd | nvcc,
        amd | dict.fromkeys(nvcc, UNDEFINED),
        nvidia | {b"__CUDA_ARCH__": _SOME_VALUE},
        nvidia | {b"__CUDA_ARCH__": UNDEFINED},
    ]
