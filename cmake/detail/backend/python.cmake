# Finds the interpreter, and runs the steps of hipify_cmake/cli/cmake_step.py.
include_guard(GLOBAL)

# The folder of the Python package: around this module in a wheel, beside it in a checkout.
function(_hipify_package_dir result)
  get_filename_component(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../.." ABSOLUTE)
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
  unset(on_path)
  find_program(on_path NAMES python3 python NAMES_PER_DIR NO_CACHE)
  set(
    candidates
    "${own}"
    ${Python_EXECUTABLE}
    ${Python3_EXECUTABLE}
    ${PYTHON_EXECUTABLE}
    "${on_path}"
  )
  list(REMOVE_DUPLICATES candidates)
  set(${result} "${candidates}" PARENT_SCOPE)
endfunction()

# Asks one interpreter for the facts, unless there is a backend already. If it can answer, it is the backend.
function(_hipify_try_python python)
  get_property(found GLOBAL PROPERTY HIPIFY_BACKEND SET)
  if(found)
    return()
  endif()
  _hipify_package_dir(package)
  set(command "${python}")
  cmake_path(IS_PREFIX CMAKE_SOURCE_DIR "${package}" is_vendored)
  if(is_vendored) # Python must not write its bytecode into the user's sources.
    list(APPEND command -X "pycache_prefix=${CMAKE_BINARY_DIR}/CMakeFiles/hipify-bytecode")
  endif()
  list(APPEND command "${package}/__main__.py" cmake-step)
  execute_process(
    COMMAND
      ${command} facts "${HIPIFY_PLATFORM}" "${HIPIFY_CUDA_VERSION}" "${HIPIFY_CUDA_ARCH}" "${ROCM_PATH}" "${ROCM_HOME}"
      "${CMAKE_PREFIX_PATH}" "${CMAKE_HIP_COMPILER}"
    RESULT_VARIABLE status
    OUTPUT_VARIABLE facts
    ERROR_VARIABLE error
    ERROR_STRIP_TRAILING_WHITESPACE
  )
  if(status EQUAL 0)
    set_property(GLOBAL PROPERTY HIPIFY_BACKEND "${command}")
    set_property(GLOBAL PROPERTY HIPIFY_FACTS "${facts}")
  else()
    string(REGEX MATCH "[^\n]+$" error "${status}\n${error}")
    set_property(GLOBAL APPEND_STRING PROPERTY HIPIFY_PYTHON_FAILURES "  ${python}: ${error}\n")
  endif()
endfunction()

function(_hipify_start_backend)
  if(HIPIFY_PYTHON)
    _hipify_try_python("${HIPIFY_PYTHON}")
  else()
    _hipify_python_candidates(candidates)
    foreach(python IN LISTS candidates)
      if(EXISTS "${python}")
        _hipify_try_python("${python}")
      endif()
    endforeach()
    get_property(found GLOBAL PROPERTY HIPIFY_BACKEND SET)
    if(NOT found)
      find_package(Python 3.10 QUIET COMPONENTS Interpreter)
      if(Python_FOUND AND NOT Python_EXECUTABLE IN_LIST candidates)
        _hipify_try_python("${Python_EXECUTABLE}")
      endif()
    endif()
  endif()
  get_property(found GLOBAL PROPERTY HIPIFY_BACKEND SET)
  get_property(failures GLOBAL PROPERTY HIPIFY_PYTHON_FAILURES)
  if(NOT found)
    message(
      FATAL_ERROR
      "hipify-cmake needs Python 3.10 or later with the package pathspec (on 3.10 also tomli), "
      "and found none.\n${failures}"
      "Run `python3 -m pip install pathspec rich tomli`, or install python3-pathspec, or "
      "name another interpreter with -DHIPIFY_PYTHON=<path>."
    )
  endif()
  _hipify_fact(error error)
  if(error)
    message(FATAL_ERROR "${error}")
  endif()
endfunction()

# One of the facts of hipify_cmake/project/facts.py, by its keys; empty if there is none.
function(_hipify_fact result)
  get_property(facts GLOBAL PROPERTY HIPIFY_FACTS)
  string(JSON value ERROR_VARIABLE is_missing GET "${facts}" ${ARGN})
  if(is_missing)
    set(value "")
  endif()
  set(${result} "${value}" PARENT_SCOPE)
endfunction()

function(_hipify_run_backend step path)
  get_property(backend GLOBAL PROPERTY HIPIFY_BACKEND)
  execute_process(COMMAND ${backend} ${step} "${path}" RESULT_VARIABLE status ERROR_VARIABLE error)
  if(NOT status EQUAL 0)
    string(REPLACE "\n" "\n " error " ${error}") # CMake wraps every line that is not indented.
    message(FATAL_ERROR "${error}")
  endif()
endfunction()
