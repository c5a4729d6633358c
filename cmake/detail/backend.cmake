include_guard(GLOBAL)

# The folder of the Python package: around this module in a wheel, beside it in a checkout.
function(_hipify_package_dir result)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH module)
  cmake_path(GET module PARENT_PATH folder)
  if(NOT EXISTS "${folder}/__main__.py")
    string(APPEND folder "/hipify_cmake")
  endif()
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

function(_hipify_python_candidates result)
  _hipify_package_dir(package)
  if(package MATCHES "^(.*)/lib(64)?/(python3[.0-9]*)/(site|dist)-packages/hipify_cmake$")
    set(own "${CMAKE_MATCH_1}/bin/${CMAKE_MATCH_3}")
  else()
    cmake_path(SET own NORMALIZE "${package}/../.venv/bin/python")
  endif()
  find_program(on_path NAMES python3 python NAMES_PER_DIR NO_CACHE)
  set(${result} "${own}" ${Python_EXECUTABLE} ${Python3_EXECUTABLE} ${PYTHON_EXECUTABLE} "${on_path}" PARENT_SCOPE)
endfunction()

# Asks one interpreter for the toolchain. If it can answer, it is the backend from now on.
function(_hipify_try_python python)
  _hipify_package_dir(package)
  set(command "${python}")
  cmake_path(IS_PREFIX CMAKE_SOURCE_DIR "${package}" is_vendored)
  if(is_vendored) # Python must not write its bytecode into the user's sources.
    list(APPEND command -X "pycache_prefix=${CMAKE_BINARY_DIR}/CMakeFiles/hipify-bytecode")
  endif()
  list(APPEND command "${package}/__main__.py" cmake-step)
  execute_process(COMMAND ${command} toolchain "${HIPIFY_PLATFORM}" "${ROCM_PATH}" "${CMAKE_HIP_COMPILER}"
                          "${ROCM_HOME}" "${CMAKE_PREFIX_PATH}"
                  RESULT_VARIABLE status OUTPUT_VARIABLE facts ERROR_VARIABLE error
                  ERROR_STRIP_TRAILING_WHITESPACE)
  if(status EQUAL 0)
    set_property(GLOBAL PROPERTY HIPIFY_BACKEND "${command}")
    set_property(GLOBAL PROPERTY HIPIFY_TOOLCHAIN "${facts}")
    set(found TRUE PARENT_SCOPE)
  else()
    string(REGEX MATCH "[^\n]+$" error "${status}\n${error}")
    set(failures "${failures}  ${python}: ${error}\n" PARENT_SCOPE)
  endif()
endfunction()

function(_hipify_start_backend)
  get_property(found GLOBAL PROPERTY HIPIFY_BACKEND SET)
  if(found)
    return()
  endif()
  set(failures "")
  if(HIPIFY_PYTHON)
    _hipify_try_python("${HIPIFY_PYTHON}")
  else()
    unset(on_path)
    _hipify_python_candidates(candidates)
    list(REMOVE_DUPLICATES candidates)
    foreach(python IN LISTS candidates)
      if(NOT found AND EXISTS "${python}")
        _hipify_try_python("${python}")
      endif()
    endforeach()
    if(NOT found)
      find_package(Python 3.10 QUIET COMPONENTS Interpreter)
      if(Python_FOUND AND NOT Python_EXECUTABLE IN_LIST candidates)
        _hipify_try_python("${Python_EXECUTABLE}")
      endif()
    endif()
  endif()
  if(NOT found)
    message(FATAL_ERROR "hipify-cmake needs Python 3.10 or later with the package pathspec (on 3.10 also tomli), "
                        "and found none.\n${failures}"
                        "Run `python3 -m pip install pathspec rich tomli`, or install python3-pathspec, or "
                        "name another interpreter with -DHIPIFY_PYTHON=<path>.")
  endif()
endfunction()

# Sets the rocm_* variables of hipify_cmake/build/toolchain.py in the calling function.
macro(_hipify_load_toolchain)
  get_property(toolchain GLOBAL PROPERTY HIPIFY_TOOLCHAIN)
  cmake_language(EVAL CODE "${toolchain}")
endmacro()

# Appends a `key=value` line for each value to the text of a request, which the backend reads as it stands.
function(_hipify_request_lines variable key)
  list(REMOVE_ITEM ARGN "")
  list(TRANSFORM ARGN PREPEND "${key}=")
  list(JOIN ARGN "\n" lines)
  set(${variable} "${${variable}}${lines}\n" PARENT_SCOPE)
endfunction()

# file(CONFIGURE) would expand @names@ in the text, and file(WRITE) alone would make the file newer.
function(_hipify_write_if_changed path text)
  file(WRITE "${path}.new" "${text}")
  file(COPY_FILE "${path}.new" "${path}" ONLY_IF_DIFFERENT)
  file(REMOVE "${path}.new")
endfunction()
