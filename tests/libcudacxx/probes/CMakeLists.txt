cmake_minimum_required(VERSION 3.25)
project(libcudacxx_probes LANGUAGES CXX)
include(HipifyTargets)

hipify_add_executable(library SOURCES library.cu)
hipify_add_executable(barriers SOURCES barriers.cu)
