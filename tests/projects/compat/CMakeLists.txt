cmake_minimum_required(VERSION 3.25)
project(compat LANGUAGES C CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
include(HipifyTargets)

# One file for each thing that nvcc accepts and HIP does not.
hipify_add_executable(accepted BASE_DIR accepted GLOB "**")
target_compile_definitions(accepted PRIVATE $<$<NOT:$<BOOL:${AFTER_ROCM_5}>>:WITHOUT_NEWER_NAMES>)

hipify_add_library(library STATIC BASE_DIR library GLOB "**" INCLUDE_DIRS library)
target_compile_definitions(library PRIVATE VERSION=12040 ARCH=700)
add_executable(consumer consumer.cpp consumer.hip)
target_link_libraries(consumer PRIVATE library)
add_subdirectory(other_release)

foreach(size IN ITEMS 32 NATIVE)
  hipify_add_executable(queries_${size} BASE_DIR queries GLOB "**" WARP_SIZE ${size})
  target_compile_definitions(queries_${size} PRIVATE $<$<BOOL:${AFTER_ROCM_5}>:WITH_LAYERS>)
endforeach()

hipify_add_executable(fp8_on_host SOURCES fp8_on_host.cpp)

hipify_add_library(twins OBJECT SOURCES twins.cu)
set_target_properties(twins PROPERTIES HIP_ARCHITECTURES gfx1030)
