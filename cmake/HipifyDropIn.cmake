# Configures an unedited CUDA project for AMD. It is included by a flag, not by the project:
#
#   cmake -S src -B build -DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=$(hipify-cmake cmake-dir)/HipifyDropIn.cmake
#
# docs/guides/existing-projects.md describes it.
get_property(_hipify_is_check GLOBAL PROPERTY IN_TRY_COMPILE)
if(_hipify_is_check)
  return()
endif()
if(CMAKE_VERSION VERSION_LESS 3.25)
  message(
    FATAL_ERROR
    "hipify-cmake needs CMake 3.25 or later, and this is ${CMAKE_VERSION}. "
    "Install a newer one, for example with `pip install cmake`."
  )
endif()
get_property(_hipify_languages GLOBAL PROPERTY ENABLED_LANGUAGES)
if(NOT PROJECT_NAME OR _hipify_languages)
  message(
    FATAL_ERROR
    "HipifyDropIn.cmake must be named in CMAKE_PROJECT_TOP_LEVEL_INCLUDES. "
    "From a CMakeLists, use include(HipifyTargets) and hipify_target."
  )
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.25)

set(HIPIFY_DROP_IN_ARGUMENTS "" CACHE STRING "Arguments of hipify_target for every target that the drop-in converts")
set(
  HIPIFY_ALSO_TARGETS
  ""
  CACHE STRING
  "Targets that the drop-in converts, although neither their files' names nor their links show CUDA"
)
set(HIPIFY_SKIP_TARGETS "" CACHE STRING "Targets that the drop-in leaves as they are")
set_property(GLOBAL PROPERTY HIPIFY_IS_DROP_IN TRUE)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")

include("${CMAKE_CURRENT_LIST_DIR}/detail/backend/options.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/detail/stand_in/toolkit.cmake")
if(HIPIFY_PLATFORM STREQUAL "nvidia")
  _hipify_withdraw_stand_in()
else()
  _hipify_offer_stand_in_compiler()
  _hipify_toolkit_dir(_hipify_toolkit)
  set(CMAKE_CUDA_COMPILER "${_hipify_toolkit}/bin/nvcc" CACHE FILEPATH "CUDA compiler" FORCE)
  unset(CMAKE_CUDA_COMPILER)

  # Unlike CMAKE_MODULE_PATH, a provider is not lost when the project sets that path, or has a FindCUDA of its own.
  macro(_hipify_provide method name)
    if("${name}" MATCHES "^CUDA(Toolkit)?$")
      get_property(_hipify_stand_ins GLOBAL PROPERTY HIPIFY_STAND_IN_MODULES)
      list(PREPEND CMAKE_MODULE_PATH "${_hipify_stand_ins}")
      find_package(${name} ${ARGN} BYPASS_PROVIDER)
      list(POP_FRONT CMAKE_MODULE_PATH)
    endif()
  endmacro()
  cmake_language(SET_DEPENDENCY_PROVIDER _hipify_provide SUPPORTED_METHODS FIND_PACKAGE)
endif()

# No language can be enabled yet, so the rest runs at the end of this project() call.
set(_hipify_project_include "${CMAKE_PROJECT_${PROJECT_NAME}_INCLUDE}")
set(CMAKE_PROJECT_${PROJECT_NAME}_INCLUDE "${CMAKE_CURRENT_LIST_DIR}/detail/stand_in/drop_in_project.cmake")
cmake_policy(POP)
