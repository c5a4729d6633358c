# The probes need the headers of tests/simulator/probes, whose program.h says how to record them.
cmake_minimum_required(VERSION 3.25)
project(tensor_cores LANGUAGES CXX)
include(HipifyTargets)

hipify_add_executable(fragments SOURCES fragments.cu)
set_target_properties(fragments PROPERTIES HIP_ARCHITECTURES "gfx90a;gfx1100")

hipify_add_executable(instructions SOURCES instructions.cu)
set_target_properties(instructions PROPERTIES HIP_ARCHITECTURES "gfx90a;gfx942;gfx1100;gfx1201")
