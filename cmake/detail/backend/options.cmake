# The variables that users set. The backend checks them, and knows the defaults.
include("${CMAKE_CURRENT_LIST_DIR}/python.cmake")

set(
  HIPIFY_PLATFORM
  amd
  CACHE STRING
  "With amd, sources are translated and built. With nvidia, the originals are built as CUDA. With none, the trees are only generated"
)
set(
  HIPIFY_PYTHON
  ""
  CACHE FILEPATH
  "The interpreter. If empty, the first with our dependencies, of our own environment, Python_EXECUTABLE, PATH and FindPython"
)
set(
  HIPIFY_TORCH_DIR
  ""
  CACHE PATH
  "The folder of the package `torch`, or of LibTorch. If empty, the one that Python has"
)
set(
  HIPIFY_CCCL_DIR
  "$ENV{HIPIFY_CCCL_DIR}"
  CACHE PATH
  "The folder that holds libcu++'s cuda/. If empty, ROCm's libhipcxx, else the wheel nvidia-cuda-cccl"
)
set(HIPIFY_PERL "" CACHE FILEPATH "The path of hipify-perl, for ENGINE perl. If empty, it is looked for")
option(HIPIFY_FAST_ATOMICS "Use the GPU's floating-point atomics, which are unsafe on fine-grained memory" OFF)
option(HIPIFY_WERROR "Every finding that is a warning or an error fails the build" OFF)

_hipify_start_backend()
_hipify_fact(_hipify_default cuda_version)
set(HIPIFY_CUDA_VERSION ${_hipify_default} CACHE STRING "What CUDART_VERSION and CUDA_VERSION read as")
_hipify_fact(_hipify_default cuda_arch)
set(HIPIFY_CUDA_ARCH ${_hipify_default} CACHE STRING "What __CUDA_ARCH__ reads as in device code")
