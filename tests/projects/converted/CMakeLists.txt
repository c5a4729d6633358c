# Targets written for CUDA, converted by hipify_target. It builds for both vendors.
cmake_minimum_required(VERSION 3.25)
project(converted LANGUAGES CXX)
include(HipifyTargets)

add_library(flags INTERFACE)
target_compile_options(flags INTERFACE "$<$<COMPILE_LANGUAGE:CUDA>:-rdc=true;-Xcompiler;-DFROM_HOST_OPTION=2>")
add_subdirectory(geometry)

# Converted first, and described afterwards.
add_library(kernels STATIC)
hipify_target(kernels RULES rules.toml)
add_subdirectory(kernels)
target_link_libraries(kernels PUBLIC geometry PRIVATE flags CUDA::cublas)
set_target_properties(kernels PROPERTIES CUDA_STANDARD 20)
target_precompile_headers(kernels PRIVATE <cuda_runtime_api.h> tools/common.h)

# A plain consumer.
add_executable(app main.cpp)
target_link_libraries(app PRIVATE kernels)

install(TARGETS geometry flags EXPORT geometry)
install(EXPORT geometry FILE geometryConfig.cmake DESTINATION lib/cmake/geometry)
hipify_install_headers(geometry)
