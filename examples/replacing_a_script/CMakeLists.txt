cmake_minimum_required(VERSION 3.25)
project(provider LANGUAGES CXX)
include(HipifyTargets)

hipify_add_library(provider STATIC
  BASE_DIR core/providers
  GLOB "cuda/**"
  EXCLUDE "**/*_test.cc"
  OVERRIDES "rocm/**"
  INCLUDE_DIRS core/providers
  RULES hipify/rules.toml
  HOOKS hipify/hook.py)

add_executable(list_kernels list_kernels.cc)
target_link_libraries(list_kernels PRIVATE provider)
