# Tells a project that wants another version of CUDA how to get it.
include_guard(GLOBAL)

# Nothing of ours runs after a project has refused the version, so the remedy is given when the project reads it.
function(_hipify_watch_version)
  foreach(variable IN ITEMS CMAKE_CUDA_COMPILER_VERSION CMAKE_CUDA_COMPILER_TOOLKIT_VERSION CUDA_VERSION_STRING)
    variable_watch(${variable} _hipify_explain_version)
  endforeach()
  foreach(ending IN ITEMS "" _MAJOR _MINOR)
    variable_watch(CUDAToolkit_VERSION${ending} _hipify_explain_version)
    variable_watch(CUDA_VERSION${ending} _hipify_explain_version)
  endforeach()
endfunction()

function(_hipify_explain_version variable access value file)
  get_property(is_explained DIRECTORY PROPERTY HIPIFY_VERSION_IS_EXPLAINED)
  get_filename_component(module "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.." ABSOLUTE)
  cmake_path(IS_PREFIX module "${file}" is_ours)
  cmake_path(IS_PREFIX CMAKE_ROOT "${file}" is_of_cmake)
  if(access STREQUAL "READ_ACCESS" AND NOT (is_explained OR is_ours OR is_of_cmake OR file MATCHES "/CMakeFiles/"))
    set_property(DIRECTORY PROPERTY HIPIFY_VERSION_IS_EXPLAINED TRUE)
    message(
      STATUS
      "hipify-cmake: the project reads ${variable}, which is ${value}. "
      "If it wants another CUDA, set HIPIFY_CUDA_VERSION: -DHIPIFY_CUDA_VERSION=12090 means 12.9."
    )
  endif()
endfunction()

# CMake's own message would tell users to install another CUDA.
function(_hipify_require_emulated_version package)
  math(EXPR major "${HIPIFY_CUDA_VERSION} / 1000")
  math(EXPR minor "${HIPIFY_CUDA_VERSION} % 1000 / 10")
  set(wanted "${${package}_FIND_VERSION}")
  set(asked "${${package}_FIND_VERSION_MAJOR}.${${package}_FIND_VERSION_MINOR}")
  if(${package}_FIND_VERSION_COUNT EQUAL 1)
    set(asked "${wanted}.${minor}")
  endif()
  if(
    wanted VERSION_GREATER "${major}.${minor}"
    OR (${package}_FIND_VERSION_EXACT AND NOT asked VERSION_EQUAL "${major}.${minor}")
  )
    set(severity STATUS)
    if(${package}_FIND_REQUIRED)
      set(severity FATAL_ERROR)
    endif()
    math(EXPR number "${${package}_FIND_VERSION_MAJOR} * 1000 + ${${package}_FIND_VERSION_MINOR} * 10")
    message(
      ${severity}
      "The project asks for CUDA ${wanted}, and hipify-cmake reports ${major}.${minor}. "
      "Configure with -DHIPIFY_CUDA_VERSION=${number}."
    )
  endif()
endfunction()
