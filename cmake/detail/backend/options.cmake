# The variables that users set. The backend checks them, and knows the defaults.
include("${CMAKE_CURRENT_LIST_DIR}/python.cmake")

set(HIPIFY_PLATFORM amd CACHE STRING "amd; nvidia: build the originals as CUDA; none: only generate the trees")
set(HIPIFY_PYTHON "" CACHE FILEPATH "The interpreter for hipify-cmake; empty: the first that has its dependencies")
set(HIPIFY_TORCH_DIR "" CACHE PATH "The package `torch`, or LibTorch; empty: the one that Python has")
set(HIPIFY_CCCL_DIR "$ENV{HIPIFY_CCCL_DIR}" CACHE PATH
    "The folder that holds libcu++'s cuda/; empty: ROCm's libhipcxx, else the wheel nvidia-cuda-cccl")
option(HIPIFY_FAST_ATOMICS "Use the GPU's floating-point atomics, which are unsafe on fine-grained memory" OFF)
option(HIPIFY_WERROR "Every warning and error finding fails the build" OFF)

_hipify_start_backend()
_hipify_fact(_hipify_default cuda_version)
set(HIPIFY_CUDA_VERSION ${_hipify_default} CACHE STRING "What CUDART_VERSION and CUDA_VERSION read as")
_hipify_fact(_hipify_default cuda_arch)
set(HIPIFY_CUDA_ARCH ${_hipify_default} CACHE STRING "What __CUDA_ARCH__ reads as in device code")
