# The variables that users set. This runs in every folder that includes the module.
include("${CMAKE_CURRENT_LIST_DIR}/choices.cmake")

set(HIPIFY_PLATFORM amd CACHE STRING "amd; nvidia: build the originals as CUDA; none: only generate the trees")
set(HIPIFY_PYTHON "" CACHE FILEPATH "The interpreter for hipify-cmake; empty: the first that has its dependencies")
set(HIPIFY_CUDA_VERSION 12040 CACHE STRING "What CUDART_VERSION and CUDA_VERSION read as")
set(HIPIFY_CUDA_ARCH 700 CACHE STRING "What __CUDA_ARCH__ reads as in device code")
option(HIPIFY_FAST_ATOMICS "Use the GPU's floating-point atomics, which are unsafe on fine-grained memory" OFF)
option(HIPIFY_WERROR "Every warning and error finding fails the build" OFF)

_hipify_require_choice(HIPIFY_PLATFORM "${HIPIFY_PLATFORM}" amd nvidia none)
if(NOT HIPIFY_CUDA_VERSION MATCHES "^[1-9][0-9][0-9][0-9][0-9]?$")
  message(FATAL_ERROR "HIPIFY_CUDA_VERSION is '${HIPIFY_CUDA_VERSION}'. Write it as CUDA does: 12040 for 12.4.")
endif()
if(NOT HIPIFY_CUDA_ARCH MATCHES "^[1-9][0-9][0-9][0-9]?$")
  message(FATAL_ERROR "HIPIFY_CUDA_ARCH is '${HIPIFY_CUDA_ARCH}'. Write it as __CUDA_ARCH__ does: 800 for sm_80.")
endif()
