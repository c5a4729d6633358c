# A CUDA project of the old kind, with its own searches and checks. It knows nothing of AMD.
cmake_minimum_required(VERSION 3.10)
project(old_style CXX)
set(CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

find_package(CUDA 9.0 REQUIRED)
find_package(BLASForGPU REQUIRED)
include(Checks)
find_package(OpenMP REQUIRED)
find_package(Thrust REQUIRED CONFIG)
thrust_create_target(Thrust)

cuda_select_nvcc_arch_flags(architectures Auto)
set(CUDA_NVCC_FLAGS "-DFROM_VARIABLE=4 --use_fast_math" ${architectures})
set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -DFROM_HOST_FLAGS=1")
include_directories(lib/include)
add_subdirectory(lib)
add_subdirectory(tool)

add_executable(app main.cpp)
target_link_libraries(app old)
