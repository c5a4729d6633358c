# For FetchContent and add_subdirectory. Afterwards the folder that added this one has the hipify_* commands,
# and include(HipifyTargets) works in it and below it.
cmake_minimum_required(VERSION 3.25)
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  message(FATAL_ERROR "hipify-cmake has nothing to build. To try it, run tools/build-sample.")
endif()

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}/cmake")
include(HipifyTargets)

# An enabled language is a set of variables in one folder, and the parent needs them too.
get_directory_property(variables VARIABLES)
list(FILTER variables INCLUDE REGEX "^_?CMAKE_(.*_)?(C|CXX|HIP|CUDA)[0-9]*(_|$)")
foreach(variable IN LISTS variables ITEMS CMAKE_MODULE_PATH)
  if(NOT DEFINED CACHE{${variable}} OR NOT "${${variable}}" STREQUAL "$CACHE{${variable}}")
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endif()
endforeach()
