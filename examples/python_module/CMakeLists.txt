cmake_minimum_required(VERSION 3.27)
project(gpu_saxpy LANGUAGES CXX)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
include(HipifyTargets)

Python_add_library(_native MODULE WITH_SOABI)
hipify_sources(_native GLOB "csrc/**")
install(TARGETS _native DESTINATION gpu_saxpy)
