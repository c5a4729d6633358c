# The ways in which ROCm builds of PyTorch extensions are known to fail, but for PyTorch's own names.
cmake_minimum_required(VERSION 3.25)
project(torch_failures LANGUAGES CXX)
include(HipifyTargets)

hipify_add_executable(answers PROFILE torch BLAS rocblas BASE_DIR ops GLOB "*.cpp" "*.cu")
