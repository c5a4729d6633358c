# One program for each unit of probes.
cmake_minimum_required(VERSION 3.25)
project(probes LANGUAGES CXX)
include(HipifyTargets)

file(GLOB units RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cu)
foreach(unit IN LISTS units)
  cmake_path(GET unit STEM name)
  hipify_add_executable(${name} SOURCES ${unit})
endforeach()

hipify_add_executable(native SOURCES any_width.cu WARP_SIZE NATIVE)
target_compile_definitions(native PRIVATE NATIVE_WARPS)

# What a port by hand would make of the idioms.
hipify_add_executable(dropped_masks SOURCES idioms.cu)
target_compile_options(dropped_masks PRIVATE -DHIPIFY_WARP_FUNCTIONS_H)
foreach(name IN ITEMS ballot any all shfl shfl_up shfl_down shfl_xor)
  target_compile_options(dropped_masks PRIVATE "-Dhipify32__${name}_sync(mask,...)=__${name}(__VA_ARGS__)")
endforeach()
set_target_properties(dropped_masks PROPERTIES HIP_ARCHITECTURES gfx90a)
