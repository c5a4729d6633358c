# `cmake .` with Make, a configured header beside the sources, and an include that climbs out of its include folder.
generator='Unix Makefiles' bin=$src
lists 'project(p LANGUAGES CXX)' 'find_package(CUDAToolkit REQUIRED)' 'set(CMAKE_INCLUDE_CURRENT_DIR ON)' 'configure_file(config.h.in config.h)' \
  'include_directories(include/deep)' 'link_libraries(CUDA::cudart)' 'add_subdirectory(src)'
put src/CMakeLists.txt 'file(GLOB units *.cpp)' 'add_executable(app ${units})'
put config.h.in '#include <cuda_runtime_api.h>' 'constexpr int base = 10 + cudaSuccess;'
put include/deep/api.h '#include <../../config.h>' '#include <local.h>'
put src/local.h 'constexpr int local = 1 + cudaSuccess;'
put src/main.cpp '#include <stdio.h>' '#include <api.h>' 'int main() { printf("%d", base + local); }'
with_drop_in && build || broken "first build:"
later; put src/more.h 'constexpr int more = 2 + cudaSuccess;'; put src/local.h '#include "more.h"' 'constexpr int local = more;'
build || wrong "$(first_error)"; got=$("$bin/src/app")
[ "$got" = 12 ] || wrong "the program prints $got, and plain CMake gives 12"
build; grep -q 'Translating\|Building' "$log" && wrong "a further build has work to do"
right "it comes to rest"
