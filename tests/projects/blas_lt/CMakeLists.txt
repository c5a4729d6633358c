cmake_minimum_required(VERSION 3.25)
project(blas_lt LANGUAGES CXX)
include(HipifyTargets)

hipify_add_library(stand_in OBJECT SOURCES stand_in.cpp)
foreach(blas hipblas rocblas)
  hipify_add_executable(products_${blas} SOURCES products.cpp BLAS ${blas})
  target_link_libraries(products_${blas} PRIVATE stand_in)
endforeach()
