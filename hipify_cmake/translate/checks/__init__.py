"""Finds what cannot be translated. The registries have the form of those in `rewrites`."""

from __future__ import annotations

_TEXTURE_CALLS = [
    kind + shape + suffix
    for kind, suffixes in ((b"tex", (b"", b"Lod", b"Grad")), (b"surf", (b"read", b"write")))
    for shape in (b"1D", b"2D", b"3D", b"1DLayered", b"2DLayered", b"Cubemap", b"CubemapLayered")
    for suffix in suffixes
]

_DEVICE_RUNTIME = (
    b"cudaDeviceSynchronize cudaStreamCreateWithFlags cudaGraphLaunch cudaMemcpyAsync cudaMemsetAsync"
)
_CUDNN = b"cudnnHandle_t cudnnStatus_t cudnnCreate cudnnCreateTensorDescriptor cudnnSetTensor4dDescriptor"

ON_NAME: dict[bytes, str] = {
    **dict.fromkeys(_CUDNN.split(), "dnn_in_c:check"),
    **dict.fromkeys(_DEVICE_RUNTIME.split(), "device_launches:check_call"),
    **dict.fromkeys((b"asm", b"__asm", b"__asm__"), "inline_ptx:check"),
    **dict.fromkeys((b"nvcuda", b"wmma"), "namespaces:check_wmma"),
    **dict.fromkeys((b"atomicCAS", b"atomicExch"), "spin_locks:check"),
    b"CUdeviceptr": "device_addresses:check",
    b"cuda": "namespaces:check_libcudacxx",
    **dict.fromkeys((*_TEXTURE_CALLS, b"tex1Dfetch", b"tex2Dgather"), "textures:check"),
    **dict.fromkeys((b"cudaCreateTextureObject", b"cudaCreateSurfaceObject"), "textures:check"),
    **dict.fromkeys((b"major", b"minor"), "capability:check_member"),
    **dict.fromkeys(
        (b"cudaDevAttrComputeCapabilityMajor", b"CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR"),
        "capability:check_attribute",
    ),
    **dict.fromkeys((b"nvrtcCreateProgram", b"cuModuleLoad", b"cuModuleLoadData"), "strings:check_loader"),
    b"cuModuleLoadDataEx": "strings:check_loader",
    **dict.fromkeys((b"dlsym", b"dlvsym", b"GetProcAddress", b"cuGetProcAddress"), "strings:check_symbol"),
}
ON_TEXT: tuple[tuple[tuple[bytes, ...], str], ...] = (
    ((b"<<<",), "device_launches:check"),
    ((b"##",), "pasting:check"),
    ((b'"',), "strings:check"),
    ((b"\x80",), "comments:check"),
)
ON_TEXT_UNDER_NATIVE_WARPS: tuple[tuple[tuple[bytes, ...], str], ...] = (
    ((b"threadIdx", b"__ballot", b"__activemask", b"__match_", b"__shfl", b"WARP"), "lanes:check"),
)
