# HIPIFY_SIMULATE: HIP units also carry their bitcode, and ctest runs every test on the simulator.
include_guard(GLOBAL)

option(HIPIFY_SIMULATE "Programs also carry what the simulator needs, and ctest runs them on it" OFF)

function(_hipify_simulate_folder folder flags test_script)
  get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    set_property(TARGET "${target}" APPEND PROPERTY COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:HIP>:${flags}>")
  endforeach()
  # In each folder, since ctest can be started in any. It comes first, as other scripts may run programs.
  get_property(scripts DIRECTORY "${folder}" PROPERTY TEST_INCLUDE_FILES)
  set_property(DIRECTORY "${folder}" PROPERTY TEST_INCLUDE_FILES "${test_script}" ${scripts})
  get_property(subfolders DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
  foreach(subfolder IN LISTS subfolders)
    _hipify_simulate_folder("${subfolder}" "${flags}" "${test_script}")
  endforeach()
endfunction()

function(_hipify_simulate_project deferrals)
  if(NOT HIPIFY_SIMULATE)
    return()
  endif()
  # Other deferred calls may still add targets. One that also wants to be the last must not keep this going.
  cmake_language(DEFER GET_CALL_IDS pending)
  if(pending AND deferrals LESS 8)
    math(EXPR deferrals "${deferrals} + 1")
    cmake_language(EVAL CODE "cmake_language(DEFER CALL _hipify_simulate_project ${deferrals})")
    return()
  endif()
  get_property(steps GLOBAL PROPERTY HIPIFY_BACKEND)
  list(POP_BACK steps)
  list(TRANSFORM steps REPLACE "/__main__\\.py$" "/simulator/__main__.py")
  execute_process(COMMAND ${steps} flags OUTPUT_VARIABLE flags COMMAND_ERROR_IS_FATAL ANY)

  get_property(toolchain GLOBAL PROPERTY HIPIFY_SIMULATED_TOOLCHAIN)
  set(command ${steps} environment ${toolchain})
  set(test_script "${CMAKE_BINARY_DIR}/CMakeFiles/hipify-simulate.cmake")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ctest.cmake.in" "${test_script}" @ONLY)
  _hipify_simulate_folder("${CMAKE_SOURCE_DIR}" "${flags}" "${test_script}")
endfunction()

# HIP may be enabled in this folder alone, so the top folder cannot read these variables.
string(REGEX MATCH "gfx[0-9a-f]+" _hipify_architecture "${CMAKE_HIP_ARCHITECTURES}")
set_property(
  GLOBAL
  PROPERTY
    HIPIFY_SIMULATED_TOOLCHAIN
      "--compiler=${CMAKE_HIP_COMPILER}"
      "--rocm=${CMAKE_HIP_COMPILER_ROCM_ROOT}"
      "--default-architecture=${_hipify_architecture}"
)
unset(_hipify_architecture)
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _hipify_simulate_project 0)
