"""Edits that a table row cannot express, one module for each form. Handlers are imported on first use.

`ON_NAME` handlers are called as `handler(source, start, end)` for that identifier in code, and return
True when the tables should leave it alone. `ON_TEXT` handlers are called as `handler(source)`, once for
a file that holds any of their needles.
"""

from __future__ import annotations

from .blas_handlers import ON_NAME as _LIBRARY_HANDLERS

_ATOMICS = b"atomicAdd atomicSub atomicMin atomicMax atomicExch atomicCAS atomicAnd atomicOr atomicXor"
_ONLY_IN_HIP = b"__lane_id __lanemask_lt __lanemask_gt __lanemask_eq __smid"
_REORDERED = (
    b"cudaAccessPolicyWindow cudaFuncAttributes cudaGraphEdgeData cudaGraphInstantiateParams "
    b"cudaKernelNodeParams cudaKernelNodeParamsV2 cudaMemsetParams cudaMemsetParamsV2 CUaccessPolicyWindow "
    b"CUgraphEdgeData CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC CUDA_GRAPH_INSTANTIATE_PARAMS "
    b"CUDA_KERNEL_NODE_PARAMS CUDA_MEMCPY3D CUDA_MEMCPY_NODE_PARAMS __half_raw __nv_half_raw __half2_raw "
    b"__nv_half2_raw"
)
_LACKING_FIELDS = (
    b"cudaDeviceProp cudaFuncAttributes cudaGraphNodeParams cudaKernelNodeAttrValue cudaLaunchAttributeValue "
    b"cudaTextureDesc CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC CUDA_GRAPH_INSTANTIATE_PARAMS "
    b"CUDA_KERNEL_NODE_PARAMS CUDA_MEMCPY_NODE_PARAMS CUgraphNodeParams CUkernelNodeAttrValue "
    b"CUlaunchAttributeValue"
)

ON_NAME: dict[bytes, str] = {
    **dict.fromkeys(_ATOMICS.split() + _ONLY_IN_HIP.split(), "own_functions:prefer"),
    **dict.fromkeys(_REORDERED.split(), "field_order:check"),
    **dict.fromkeys(_LACKING_FIELDS.split(), "missing_fields:check"),
    **dict.fromkeys((b"CUresult", b"cudaError_enum"), "error_overloads:separate"),
    b"cub": "cub_warp:extend_namespace",
    **_LIBRARY_HANDLERS,
}

ON_TEXT: tuple[tuple[tuple[bytes, ...], str], ...] = (
    ((b"warpSize",), "warp_size:rewrite"),
    ((b"<<<",), "chevrons:rewrite"),
    ((b"case",), "switch_labels:rewrite"),
    ((b"operator",), "vector_operators:rewrite"),
    ((b"cuda", b"__device__", b"__global__"), "vector_forms:rewrite"),
    ((b"Idx",), "indices:rewrite"),
    ((b"TempStorage", b"cub;"), "cub_warp:qualify"),
    ((b"template",), "own_functions:prefer_extremes"),
    ((b"__CUDA_ARCH__",), "device_only:rewrite"),
    ((b"__device__ __shared__", b"__shared__ __device__"), "shared:rewrite"),
    ((b"unroll",), "unroll:rewrite"),
    ((b"#ifdef __HIP__",), "ported_warps:check"),  # This needle stands for any branch for HIP.
    ((b"<<<",), "openmp:check"),
)
