# CMake's own module, on the stand-in toolkit.
cmake_policy(VERSION 3.25)
if(COMMAND hipify_target) # A check's own project lacks it.
  _hipify_use_stand_in_toolkit()
  _hipify_toolkit_dir(_hipify_toolkit)
  set(CUDAToolkit_NVCC_EXECUTABLE "${_hipify_toolkit}/bin/nvcc" CACHE FILEPATH "A stand-in" FORCE)
  set(CUDAToolkit_BIN_DIR "${_hipify_toolkit}/bin" CACHE PATH "A stand-in" FORCE)
  _hipify_require_emulated_version(CUDAToolkit)
endif()

# It looks anew in every folder for each library that the stand-in lacks, and must not find a real one of NVIDIA's.
find_library(CUDAToolkit_rt_LIBRARY rt)
set(_hipify_places CMAKE_SYSTEM_PATH SYSTEM_ENVIRONMENT_PATH CMAKE_ENVIRONMENT_PATH PACKAGE_ROOT_PATH)
foreach(_hipify_place IN LISTS _hipify_places)
  set(_hipify_used_${_hipify_place} ${CMAKE_FIND_USE_${_hipify_place}})
  set(CMAKE_FIND_USE_${_hipify_place} OFF)
endforeach()
include("${CMAKE_ROOT}/Modules/FindCUDAToolkit.cmake")
foreach(_hipify_place IN LISTS _hipify_places)
  set(CMAKE_FIND_USE_${_hipify_place} ${_hipify_used_${_hipify_place}})
endforeach()
