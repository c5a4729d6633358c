# Whole programs, written as for NVIDIA. Each CASE of a program is one test.
cmake_minimum_required(VERSION 3.25)
project(programs LANGUAGES CXX)
include(HipifyTargets)
enable_testing()

function(add_cases program)
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} cases REGEX "^CASE\\(")
    list(TRANSFORM cases REPLACE "^CASE\\(([a-z0-9_]+)\\).*" "\\1")
    list(FILTER cases INCLUDE REGEX "^[a-z0-9_]+$")
    foreach(case IN LISTS cases)
      add_test(NAME ${program}.${case} COMMAND ${program} ${case})
    endforeach()
  endforeach()
endfunction()

hipify_add_library(scaling SHARED SOURCES scaling.cu)
hipify_add_executable(runtime SOURCES runtime.cu)
target_link_libraries(runtime PRIVATE scaling)
add_cases(runtime memory.cuh streams.cuh kernels.cuh)
set_tests_properties(runtime.printing PROPERTIES PASS_REGULAR_EXPRESSION "^0 0.50 even\n1 1.50 odd\n$")
add_test(NAME runtime.started_by_a_script COMMAND sh -c "\"$0\" atomics" $<TARGET_FILE:runtime>)

hipify_add_executable(separable SOURCES separable.cu separable_functions.cu)
set_target_properties(separable PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
add_cases(separable separable.cu)

hipify_add_executable(algorithms SOURCES algorithms.cu)
add_cases(algorithms algorithms.cu)

# Its sorts are slow to compile, and how wide a wavefront is matters only to rocPRIM.
hipify_add_executable(cub_dispatch SOURCES cub_dispatch.cu)
set_target_properties(cub_dispatch PROPERTIES HIP_ARCHITECTURES gfx90a)
add_cases(cub_dispatch cub_dispatch.cu)

hipify_add_executable(libcudacxx SOURCES libcudacxx.cu)
add_cases(libcudacxx libcudacxx.cu)

hipify_add_executable(entry_points SOURCES entry_points.cpp)
add_cases(entry_points entry_points.cpp)
set_tests_properties(
  entry_points.an_unknown_name
  PROPERTIES PASS_REGULAR_EXPRESSION "^hipify-cmake: [^\n]*cuFromALaterRelease, which cannot be found by name\n$"
)

hipify_add_executable(assumes_32_lanes SOURCES assumes_32_lanes.cu WARP_SIZE NATIVE)
add_cases(assumes_32_lanes assumes_32_lanes.cu)

# test_stops.py runs these, since they end badly. As HIP, the first is not translated.
hipify_add_executable(plain_hip SOURCES plain_hip.hip)
hipify_add_executable(calls_a_library SOURCES calls_a_library.cpp)
