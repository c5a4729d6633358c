cmake_minimum_required(VERSION 3.25)
project(stats LANGUAGES CXX)

include(HipifyTargets)

# These parts are built where the twins of NCCL and cuDNN are installed.
if(HIPIFY_rccl_FOUND)
  list(APPEND optional_sources optional/all_reduce.cpp)
  list(APPEND features STATS_WITH_NCCL)
endif()
if(HIPIFY_miopen_FOUND)
  list(APPEND optional_sources optional/relu.cpp)
  list(APPEND features STATS_WITH_CUDNN)
endif()

# The sources are ordinary CUDA. The ROCm libraries to link follow from what they use.
hipify_add_library(stats STATIC
  GLOB "src/**" "include/**"
  SOURCES ${optional_sources}
  EXCLUDE "src/*_ptx.cu"
  INCLUDE_DIRS include)
target_compile_definitions(stats PUBLIC ${features})
target_compile_features(stats PUBLIC cxx_std_17)

# A plain C++ program. It gets the translated public headers, and the ROCm libraries, from `stats`.
add_executable(stats_demo app/main.cpp)
target_link_libraries(stats_demo PRIVATE stats)

enable_testing()
add_test(NAME stats_demo COMMAND stats_demo)
set_tests_properties(stats_demo PROPERTIES SKIP_REGULAR_EXPRESSION "no GPU")
