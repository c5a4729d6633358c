# CMake 4.2 can name a target's object folder by a hash. C++20 also makes it scan the units for modules.
put CMakeLists.txt 'cmake_minimum_required(VERSION 3.28)' 'project(p LANGUAGES CXX)' 'find_package(CUDAToolkit REQUIRED)' \
  'set(CMAKE_CXX_STANDARD 20)' 'add_executable(app main.cpp)' 'target_include_directories(app PRIVATE include)' 'target_link_libraries(app PRIVATE CUDA::cudart)'
put include/api.h '#include <cuda_runtime_api.h>' 'constexpr int value = 1 + cudaSuccess;'
put main.cpp '#include <stdio.h>' '#include <api.h>' 'int main() { printf("%d", value); }'
with_drop_in -DCMAKE_INTERMEDIATE_DIR_STRATEGY=SHORT && build || broken "first build:"
later; sed -i 's/= 1/= 2/' "$src/include/api.h"
build && [ "$("$bin/app")" = 2 ] && right "it builds"
wrong "$(first_error)"
