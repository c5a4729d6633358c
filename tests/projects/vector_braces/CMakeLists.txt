cmake_minimum_required(VERSION 3.25)
project(vector_braces LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
include(HipifyTargets)

hipify_add_executable(everywhere SOURCES everywhere.cu)
hipify_add_executable(on_host SOURCES on_host.cpp)
hipify_add_executable(without_cuda SOURCES without_cuda.cpp)
