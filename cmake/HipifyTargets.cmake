# Builds unedited CUDA for AMD GPUs. Include this at file scope, after project(): it enables languages.
#
#   include(HipifyTargets)
#   hipify_add_library(ops STATIC GLOB "src/**" INCLUDE_DIRS include)
#
# Each command is described in the file of its name, and in docs/reference/cmake.md.
include_guard(DIRECTORY)

if(CMAKE_VERSION VERSION_LESS 3.25)
  message(
    FATAL_ERROR
    "hipify-cmake needs CMake 3.25 or later, and this is ${CMAKE_VERSION}. "
    "Install a newer one, for example with `pip install cmake`."
  )
endif()
if(NOT PROJECT_NAME OR CMAKE_CURRENT_FUNCTION)
  message(
    FATAL_ERROR
    "include(HipifyTargets) enables languages, which CMake allows only after project() "
    "and outside functions. Move it there."
  )
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.25)
if(POLICY CMP0174) # An empty value is one that is not given, and needs no warning.
  cmake_policy(SET CMP0174 NEW)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/detail/backend/options.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/install/rules.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/project/calls.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/project/languages.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/project/plan.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/project/survey.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/stand_in/toolkit.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipify_add_executable.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipify_add_library.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipify_install_headers.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipify_sources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipify_target.cmake")

if(HIPIFY_PLATFORM STREQUAL "amd")
  include("${CMAKE_CURRENT_LIST_DIR}/detail/rocm/platform.cmake")
elseif(HIPIFY_PLATFORM STREQUAL "nvidia")
  include("${CMAKE_CURRENT_LIST_DIR}/detail/cuda/platform.cmake")
else()
  _hipify_fact(_hipify_libraries libraries)
  foreach(_hipify_name IN LISTS _hipify_libraries)
    set(HIPIFY_${_hipify_name}_FOUND FALSE CACHE INTERNAL "")
  endforeach()
endif()
set_property(GLOBAL PROPERTY HIPIFY_LANGUAGES_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
if(NOT HIPIFY_PLATFORM STREQUAL "nvidia")
  _hipify_offer_stand_in()
endif()

cmake_policy(POP)
