# A fetched SYSTEM library lists its headers in a file set, one of them without a suffix, and has them verified.
lists 'project(p LANGUAGES CXX)' 'find_package(CUDAToolkit REQUIRED)' 'include(FetchContent)' \
  'FetchContent_Declare(tiny SOURCE_DIR ${CMAKE_SOURCE_DIR}/../tiny SYSTEM)' 'FetchContent_MakeAvailable(tiny)' \
  'add_executable(app main.cpp)' 'target_link_libraries(app PRIVATE tiny::tiny)'
put ../tiny/CMakeLists.txt 'add_library(tiny INTERFACE)' 'add_library(tiny::tiny ALIAS tiny)' \
  'target_sources(tiny INTERFACE FILE_SET HEADERS BASE_DIRS include FILES include/Tiny/Core include/Tiny/src/status.h)' \
  'target_link_libraries(tiny INTERFACE CUDA::cudart)' 'set_target_properties(tiny PROPERTIES VERIFY_INTERFACE_HEADER_SETS ON)'
put ../tiny/include/Tiny/Core '#include "src/status.h"' 'constexpr cudaError_t good = cudaSuccess;'
put ../tiny/include/Tiny/src/status.h '#pragma once' '#include <cuda_runtime_api.h>' 'constexpr int status = 3 + cudaSuccess;'
put main.cpp '#include <stdio.h>' '#include <Tiny/Core>' 'int main() { printf("%d", status + good); }'
with_drop_in && build || broken "build:"
[ "$("$bin/app")" = 3 ] || wrong "the program prints $("$bin/app")"
build --target all_verify_interface_header_sets && right "the headers are verified too"
wrong "$(first_error)"
