# mmcv's CUDA units, with the definitions and include folders of its CUDA build: MMCV_WITH_HIP stays undefined.
cmake_minimum_required(VERSION 3.27)
project(mmcv LANGUAGES CXX)
include(HipifyTargets)

hipify_add_library(ops MODULE PROFILE torch
  BASE_DIR "${CSRC}"
  GLOB "*.cu"
  INCLUDE_DIRS pytorch common common/cuda)
target_compile_definitions(ops PRIVATE MMCV_WITH_CUDA)
