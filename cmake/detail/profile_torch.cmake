# PROFILE torch: finds the installed PyTorch, and chooses the tables that fit it.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/profile_torch_target.cmake")

set(HIPIFY_TORCH_DIR "" CACHE PATH "The package `torch`, or LibTorch; empty: the one that Python has")

# Expects the tree_* variables.
function(_hipify_apply_torch_profile tree)
  _hipify_find_torch()
  _hipify_load_torch()
  set_property(TARGET "${tree}" APPEND_STRING PROPERTY HIPIFY_REQUEST_LINES "profile_variant=${torch_generation}\n")
  get_property(is_done TARGET "${tree_TARGET}" PROPERTY HIPIFY_USES_TORCH)
  if(NOT is_done AND NOT HIPIFY_PLATFORM STREQUAL "none")
    set_property(TARGET "${tree_TARGET}" PROPERTY HIPIFY_USES_TORCH TRUE)
    _hipify_use_torch("${tree_TARGET}")
  endif()
endfunction()

# Sets the torch_* variables of hipify_cmake/build/torch_facts.py in the calling function.
macro(_hipify_load_torch)
  get_property(facts GLOBAL PROPERTY HIPIFY_TORCH)
  cmake_language(EVAL CODE "${facts}")
endmacro()

function(_hipify_find_torch)
  get_property(is_done GLOBAL PROPERTY HIPIFY_TORCH SET)
  if(is_done)
    return()
  endif()
  # Where find_package(Torch) has found it, or would.
  string(REPLACE ":" ";" prefixes "$ENV{CMAKE_PREFIX_PATH}")
  list(PREPEND prefixes ${Torch_DIR} ${Torch_ROOT} ${CMAKE_PREFIX_PATH})
  # FindPython may have run in another folder, whose variables are gone.
  set(interpreters ${Python_EXECUTABLE} ${Python3_EXECUTABLE} ${PYTHON_EXECUTABLE} ${_Python_EXECUTABLE}
                   ${_Python3_EXECUTABLE})
  _hipify_package_dir(package)
  get_property(python GLOBAL PROPERTY HIPIFY_BACKEND)
  list(POP_BACK python step script)
  execute_process(COMMAND ${python} "${package}/build/torch_facts.py" "${HIPIFY_TORCH_DIR}" "${prefixes}"
                          ${interpreters}
                  RESULT_VARIABLE status OUTPUT_VARIABLE facts ERROR_VARIABLE error)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "PROFILE torch of ${tree_TARGET}:\n ${error}")
  endif()
  set_property(GLOBAL PROPERTY HIPIFY_TORCH "${facts}")
  _hipify_load_torch()
  list(GET python 0 backend)
  _hipify_require_fitting_torch(${interpreters} "${backend}" python3)
  if(NOT torch_folder)
    message(STATUS "hipify-cmake: no PyTorch was found, so the names of generation ${torch_generation} are assumed.")
    return()
  endif()
  message(STATUS "hipify-cmake: PyTorch ${torch_version} (generation ${torch_generation}) in ${torch_folder}")
  foreach(file IN ITEMS version.py build-version)
    if(EXISTS "${torch_folder}/${file}")
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${torch_folder}/${file}")
    endif()
  endforeach()
endfunction()

# The arguments are the interpreters that were asked.
function(_hipify_require_fitting_torch)
  if(HIPIFY_PLATFORM STREQUAL "none")
    return()
  endif()
  unset(cause)
  set(wanted ROCm)
  set(built_with "${torch_hip}")
  if(HIPIFY_PLATFORM STREQUAL "nvidia")
    set(wanted CUDA)
    set(built_with "${torch_cuda}")
  endif()
  if(NOT torch_folder)
    list(REMOVE_DUPLICATES ARGN)
    list(JOIN ARGN ", " asked)
    set(cause "none of these interpreters has PyTorch: ${asked}")
  elseif(built_with STREQUAL "")
    set(cause "PyTorch ${torch_version} in ${torch_folder} is not a ${wanted} build")
  elseif(NOT IS_DIRECTORY "${torch_folder}/include")
    set(cause "PyTorch ${torch_version} in ${torch_folder} has no headers")
  endif()
  if(DEFINED cause)
    message(FATAL_ERROR
      "PROFILE torch of ${tree_TARGET} needs a ${wanted} build of PyTorch.\n"
      " But ${cause}.\nDo one of these:\n"
      " - install a ${wanted} build of PyTorch, and leave torch out of build-system.requires\n"
      " - name its interpreter with -DPython_EXECUTABLE=<path>, or its folder with -DHIPIFY_TORCH_DIR=<folder>\n"
      " - generate the translated trees and compile nothing, with -DHIPIFY_PLATFORM=none")
  endif()
  if(torch_python AND torch_project_python AND NOT torch_python STREQUAL torch_project_python)
    message(WARNING "PyTorch in ${torch_folder} is for Python ${torch_python}, and this project uses Python "
                    "${torch_project_python}. Name PyTorch's interpreter with -DPython_EXECUTABLE=<path>.")
  endif()
  _hipify_load_toolchain()
  string(REGEX MATCH "^[0-9]+" major "${torch_hip}")
  if(wanted STREQUAL "ROCm" AND NOT rocm_version MATCHES "^${major}\\.")
    message(WARNING "PyTorch ${torch_version} was built with HIP ${torch_hip}, and this build uses HIP "
                    "${rocm_version}. A process cannot share streams between two major versions of the runtime. "
                    "Set ROCM_PATH to a ROCm ${major}, or install the PyTorch for this one.")
  endif()
endfunction()
