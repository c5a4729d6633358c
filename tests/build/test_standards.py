"""A target that uses hipCUB or rocThrust gets the standard that they need, whatever it asked for."""

import pytest
from support import cli

LISTS = """cmake_minimum_required(VERSION 3.25)
project(p LANGUAGES CXX CUDA)
foreach(name IN ITEMS by_property by_feature by_option by_link)
  add_library(${name} OBJECT host.cpp kernel.cu)
endforeach()
set_target_properties(by_property PROPERTIES CXX_STANDARD 11 CUDA_STANDARD 14)
target_compile_features(by_feature PRIVATE cxx_std_11 cuda_std_14)
target_compile_options(by_option PRIVATE -std=c++14)
add_library(old INTERFACE)
target_compile_options(old INTERFACE -std=c++14)
target_link_libraries(by_link PRIVATE old)
add_library(by_source OBJECT own.cu)
set_source_files_properties(own.cu PROPERTIES COMPILE_OPTIONS --std=c++14)
add_custom_target(by_nvcc ALL ${CMAKE_CUDA_COMPILER} -std=c++14 -E ${CMAKE_SOURCE_DIR}/kernel.cu -o kernel.ii)
add_library(stays OBJECT stays.cu)
set_target_properties(stays PROPERTIES CUDA_STANDARD 14)
"""
USER = "#include <thrust/version.h>\n#if __cplusplus < 201703\n#error not raised\n#endif\n"


@pytest.mark.rocm(7)
def test_only_the_targets_that_use_thrust_are_raised(project):
    files = dict.fromkeys(("host.cpp", "kernel.cu", "own.cu"), USER)
    made = project(
        None, files | {"CMakeLists.txt": LISTS, "stays.cu": 'static_assert(__cplusplus == 201402, "");'}
    )
    cli("configure", "-S", made.source, "-B", made.binary, "-G", "Ninja")
    assert "by_property is compiled as C++17" in made.build().stdout
