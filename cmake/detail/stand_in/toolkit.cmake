# The stand-in for the CUDA toolkit, by which enable_language(CUDA), find_package(CUDAToolkit), find_package(CUDA)
# and a project's own searches succeed without CUDA. hipify_cmake/dropin/toolkit.py lays it out.
include_guard(GLOBAL)
set_property(GLOBAL PROPERTY HIPIFY_STAND_IN_MODULES "${CMAKE_CURRENT_LIST_DIR}/modules")
include("${CMAKE_CURRENT_LIST_DIR}/cccl_package.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/version.cmake")

function(_hipify_toolkit_dir result)
  set(${result} "${CMAKE_BINARY_DIR}/CMakeFiles/hipify-cuda" PARENT_SCOPE)
endfunction()

function(_hipify_compiler_file result)
  set(${result} "${CMAKE_BINARY_DIR}/CMakeFiles/${CMAKE_VERSION}/CMakeCUDACompiler.cmake" PARENT_SCOPE)
endfunction()

# CMake does not look for a compiler whose description it finds in the build folder. Nor does try_compile.
function(_hipify_offer_stand_in_compiler)
  _hipify_watch_version()
  _hipify_toolkit_dir(toolkit)
  if(NOT EXISTS "${toolkit}/bin/nvcc") # It has to exist before ROCm is found.
    file(WRITE "${toolkit}/bin/nvcc" "")
  endif()
  math(EXPR major "${HIPIFY_CUDA_VERSION} / 1000")
  math(EXPR minor "${HIPIFY_CUDA_VERSION} % 1000 / 10")
  math(EXPR capability "${HIPIFY_CUDA_ARCH} / 10")
  _hipify_compiler_file(file)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compiler.cmake.in" "${file}" @ONLY)
endfunction()

# For a build folder that was configured for AMD before.
function(_hipify_withdraw_stand_in)
  _hipify_toolkit_dir(toolkit)
  _hipify_compiler_file(file)
  if(EXISTS "${toolkit}/include")
    message(
      FATAL_ERROR
      "This build folder has found a stand-in for CUDA, and cannot change to NVIDIA's own. "
      "Configure with --fresh, or choose another folder."
    )
  elseif(EXISTS "${toolkit}")
    file(REMOVE_RECURSE "${toolkit}" "${file}")
  endif()
endfunction()

# After include(HipifyTargets). A project that names a real nvcc keeps it, and so can build for both vendors.
macro(_hipify_offer_stand_in)
  _hipify_toolkit_dir(_hipify_toolkit)
  get_property(_hipify_is_drop_in GLOBAL PROPERTY HIPIFY_IS_DROP_IN)
  if(_hipify_is_drop_in OR NOT CMAKE_CUDA_COMPILER OR CMAKE_CUDA_COMPILER STREQUAL "${_hipify_toolkit}/bin/nvcc")
    _hipify_offer_stand_in_compiler()
    get_property(_hipify_stand_ins GLOBAL PROPERTY HIPIFY_STAND_IN_MODULES)
    list(APPEND CMAKE_MODULE_PATH "${_hipify_stand_ins}")
  elseif(NOT CMAKE_CUDA_COMPILER_LOADED)
    _hipify_withdraw_stand_in()
  endif()
endmacro()

# Lays the toolkit out, unless it is up to date, and lets the searches of the calling folder find it first.
function(_hipify_use_stand_in_toolkit)
  _hipify_toolkit_dir(toolkit)
  get_property(is_made GLOBAL PROPERTY HIPIFY_TOOLKIT)
  if(NOT is_made)
    _hipify_make_toolkit("${toolkit}")
  endif()
  # FindOpenMP would fail for all languages where clang lacks its runtime. The conversion links that, or reports it.
  set(OpenMP_CUDA_FLAGS -fopenmp CACHE STRING "CUDA compiler flags for OpenMP")
  set(OpenMP_CUDA_LIB_NAMES "" CACHE STRING "CUDA compiler libraries for OpenMP")
  set(OpenMP_CUDA_SPEC_DATE 201511 CACHE INTERNAL "")
  set(variables CMAKE_PROGRAM_PATH CMAKE_INCLUDE_PATH CMAKE_LIBRARY_PATH CMAKE_PREFIX_PATH)
  set(parts bin include lib64 packages)
  foreach(variable part IN ZIP_LISTS variables parts)
    list(REMOVE_ITEM ${variable} "${toolkit}/${part}")
    set(${variable} "${toolkit}/${part}" ${${variable}} PARENT_SCOPE)
  endforeach()
endfunction()

function(_hipify_make_toolkit toolkit)
  set_property(GLOBAL PROPERTY HIPIFY_TOOLKIT "${toolkit}")
  _hipify_survey(survey "")
  set(known "")
  if(EXISTS "${toolkit}/made-from.txt")
    file(READ "${toolkit}/made-from.txt" known)
  endif()
  if(NOT known STREQUAL survey)
    file(REMOVE "${toolkit}/made-from.txt")
    file(WRITE "${toolkit}/survey.json" "${survey}")
    _hipify_run_backend(toolkit "${toolkit}")
    file(WRITE "${toolkit}/made-from.txt" "${survey}")
  endif()
endfunction()
