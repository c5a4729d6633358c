# Builds unedited CUDA for AMD GPUs. Include this at file scope, after project(): it enables languages.
#
#   include(HipifyTargets)
#   hipify_add_library(ops STATIC GLOB "src/**" INCLUDE_DIRS include)
#
# Each command is described in the file of its name, and in docs/cmake.md.
include_guard(DIRECTORY)

if(CMAKE_VERSION VERSION_LESS 3.25)
  message(FATAL_ERROR "hipify-cmake needs CMake 3.25 or later, and this is ${CMAKE_VERSION}. "
                      "Install a newer one, for example with `pip install cmake`.")
endif()
if(NOT PROJECT_NAME OR CMAKE_CURRENT_FUNCTION)
  message(FATAL_ERROR "include(HipifyTargets) enables languages, which CMake allows only after project() "
                      "and outside functions. Move it there.")
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.25)
if(POLICY CMP0174) # An empty value is one that is not given, and needs no warning.
  cmake_policy(SET CMP0174 NEW)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/detail/options.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/backend.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/arguments.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/languages.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/tree.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/sources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/plan.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/translation.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/links.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/usage.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/project.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/survey.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/conversion.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/adoption.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/toolkit.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/installation.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipify_add_executable.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipify_add_library.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipify_install_headers.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipify_sources.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hipify_target.cmake")

# A platform enables its languages and defines these functions:
#   _hipify_attach_tree(tree)       gives a tree's target its sources, once the tree's arguments are complete
#   _hipify_finish_targets(targets) runs at the end of the project, when all their properties are set
_hipify_start_backend()
include("${CMAKE_CURRENT_LIST_DIR}/detail/platform_${HIPIFY_PLATFORM}.cmake")
set_property(GLOBAL PROPERTY HIPIFY_LANGUAGES_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
if(NOT HIPIFY_PLATFORM STREQUAL "nvidia")
  _hipify_offer_stand_in()
endif()

cmake_policy(POP)
