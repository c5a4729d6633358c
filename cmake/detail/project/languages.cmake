# The commands are global, but an enabled language is a set of variables in the folder that included the module.
include_guard(GLOBAL)

# Gives a target's folder the languages that the platform has enabled elsewhere.
function(_hipify_share_languages command target)
  get_target_property(folder "${target}" SOURCE_DIR)
  get_target_property(type "${target}" TYPE)
  get_directory_property(has_them DIRECTORY "${folder}" DEFINITION CMAKE_HIP_COMPILER_LOADED)
  if(HIPIFY_PLATFORM STREQUAL "nvidia")
    get_directory_property(has_them DIRECTORY "${folder}" DEFINITION CMAKE_CUDA_COMPILER_LOADED)
  endif()
  if(has_them OR type STREQUAL "INTERFACE_LIBRARY" OR HIPIFY_PLATFORM STREQUAL "none")
    return()
  endif()
  set(open "${CMAKE_CURRENT_SOURCE_DIR}")
  while(open AND NOT open STREQUAL folder)
    get_property(open DIRECTORY "${open}" PROPERTY PARENT_DIRECTORY)
  endwhile()
  if(NOT open)
    message(
      FATAL_ERROR
      "${command}: ${target} is in ${folder}, which has ended without a GPU language. "
      "Move include(HipifyTargets) before the add_subdirectory of that folder."
    )
  endif()
  cmake_language(DEFER DIRECTORY "${folder}" CALL _hipify_copy_languages)
endfunction()

# A deferred call may not enable a language.
function(_hipify_copy_languages)
  get_property(origin GLOBAL PROPERTY HIPIFY_LANGUAGES_DIR)
  get_property(variables DIRECTORY "${origin}" PROPERTY VARIABLES)
  list(FILTER variables INCLUDE REGEX "^_?CMAKE_(.*_)?(C|CXX|HIP|CUDA)[0-9]*(_|$)")
  foreach(variable IN LISTS variables)
    if(NOT DEFINED ${variable})
      get_directory_property(value DIRECTORY "${origin}" DEFINITION ${variable})
      set(${variable} "${value}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()
