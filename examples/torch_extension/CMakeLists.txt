cmake_minimum_required(VERSION 3.27)
project(row_norm LANGUAGES CXX)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
include(HipifyTargets)

Python_add_library(_C MODULE WITH_SOABI)
hipify_sources(_C PROFILE torch GLOB "csrc/**")
install(TARGETS _C DESTINATION row_norm)
