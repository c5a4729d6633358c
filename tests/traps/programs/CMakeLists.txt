# Each program consists of the sources whose names begin with its own and a dot.
cmake_minimum_required(VERSION 3.25)
project(traps LANGUAGES C CXX)
include(HipifyTargets)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

file(GLOB recordings RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.expected)
foreach(recording IN LISTS recordings)
  cmake_path(GET recording STEM name)
  file(GLOB sources ${name}.c* ${name}.unit.* stand_ins/${name}.cpp)
  hipify_add_executable(${name} SOURCES ${sources})
endforeach()

hipify_add_library(reader SHARED SOURCES last_error.library.cpp)
target_link_libraries(last_error PRIVATE reader)

if(ROCM_MAJOR EQUAL 5)
  target_compile_definitions(runtime_calls PRIVATE WITHOUT_NEWER_NAMES)
endif()

hipify_add_executable(numbers BASE_DIR amd_numbers/src OVERRIDE_DIR amd_numbers/amd
                      SOURCES amd_numbers/src/main.cpp amd_numbers/src/own.hip amd_numbers/src/replaced.cpp)
hipify_add_executable(too_early SOURCES too_early/main.cu)
