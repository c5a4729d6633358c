"""Findings of the torch profile."""

from .code import ERROR, WARNING, Code

TORCH_DISPATCH_TYPE = Code(
    "torch-dispatch-type",
    ERROR,
    title="AT_DISPATCH on Tensor::type()",
    help="Write scalar_type() in place of type(). That holds for CUDA too, and for older PyTorch.",
    explanation="The dispatch macros of PyTorch 2.6 and later take only a ScalarType, on every platform.",
)
TORCH_REMOVED_HEADER = Code(
    "torch-removed-header",
    ERROR,
    title="A header that PyTorch has removed",
    help="Use ATen's and c10's forms, such as AT_CUDA_CHECK, at::ceil_div and getCurrentCUDAStream.",
    explanation="On every platform, THCAtomics.cuh and THCDeviceUtils.cuh are all that is left of THC.",
)
TORCH_WITHOUT_PROFILE = Code(
    "torch-without-profile",
    WARNING,
    title="PyTorch's CUDA interface without PROFILE torch",
    help="Add PROFILE torch to the target, or --profile torch to the command.",
    explanation="A ROCm build of PyTorch has these headers under other names and needs flags of its own. "
    "Only the profile supplies them.",
)
TORCH_WARP_WIDTH = Code(
    "torch-warp-width",
    WARNING,
    title="A PyTorch warp helper of the hardware's width",
    help="Use WARP_SIZE NATIVE for code that takes every width from PyTorch, or use warpSize and the "
    "__shfl_*_sync functions throughout.",
    explanation="Under WARP_SIZE 32, CUDA's warp functions and warpSize work on 32 lanes. PyTorch's "
    "headers are not translated, so its helpers work on all 64 lanes of a wavefront. A kernel that mixes the "
    "two is wrong.",
)
TORCH_BLAS_HANDLE = Code(
    "torch-blas-handle",
    ERROR,
    title="PyTorch's BLAS handle under BLAS rocblas",
    help="Use BLAS hipblas, the default.",
    explanation="A ROCm build of PyTorch gives out a hipBLAS handle, which rocBLAS's functions do not take.",
)
