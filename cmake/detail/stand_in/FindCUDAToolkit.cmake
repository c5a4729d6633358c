# CMake's own module, on the stand-in toolkit.
if(COMMAND hipify_target)
  _hipify_use_stand_in_toolkit()
  _hipify_toolkit_dir(_hipify_toolkit)
  set(CUDAToolkit_NVCC_EXECUTABLE "${_hipify_toolkit}/bin/nvcc" CACHE FILEPATH "A stand-in" FORCE)
  set(CUDAToolkit_BIN_DIR "${_hipify_toolkit}/bin" CACHE PATH "A stand-in" FORCE)
  _hipify_require_emulated_version(CUDAToolkit)
endif()
include("${CMAKE_ROOT}/Modules/FindCUDAToolkit.cmake")
