# A program for each library, as its users write them. Each prints what it can learn without a GPU.
cmake_minimum_required(VERSION 3.25)
project(libraries LANGUAGES C CXX)
include(HipifyTargets)

set(programs fft.cpp nvtx.c rand.cu rtc.cpp solver.cpp sparse.c recorded_nvtx.cpp recorded_sparse.cpp)
if(HIPIFY_rccl_FOUND)
  list(APPEND programs nccl.cpp)
endif()
foreach(source IN LISTS programs)
  cmake_path(GET source STEM name)
  hipify_add_executable(${name} SOURCES ${source})
endforeach()

hipify_add_executable(sort SOURCES sort.cu sort_main.cpp)
# Thrust's own CMake package passes this.
target_compile_definitions(sort PRIVATE THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA)
hipify_add_executable(solver_rocblas SOURCES solver.cpp BLAS rocblas)
