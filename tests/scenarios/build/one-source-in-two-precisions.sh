# Object libraries compile one source twice. It includes itself, and a .cu file that the target lists as a header.
lists 'project(p LANGUAGES CXX)' 'find_package(CUDAToolkit REQUIRED)' 'foreach(type float double)' \
  '  add_library(ops_${type} OBJECT src/ops.cpp src/body.cu)' '  target_compile_definitions(ops_${type} PRIVATE REAL=${type} NAME=size_${type})' \
  '  target_link_libraries(ops_${type} PUBLIC CUDA::cudart)' '  list(APPEND objects $<TARGET_OBJECTS:ops_${type}>)' 'endforeach()' \
  'set_source_files_properties(src/body.cu PROPERTIES HEADER_FILE_ONLY ON)' 'add_library(ops STATIC ${objects})' 'target_link_libraries(ops PRIVATE CUDA::cudart)' \
  'add_executable(app main.cpp)' 'target_link_libraries(app PRIVATE ops)'
put src/ops.cpp '#ifndef AGAIN' '#define AGAIN' '#include <cuda_runtime_api.h>' '#include __FILE__' '#else' '#include "body.cu"' '#endif'
put src/body.cu 'int NAME() { return sizeof(REAL) + cudaSuccess; }'
put main.cpp '#include <stdio.h>' 'int size_float(), size_double();' 'int main() { printf("%d,%d", size_float(), size_double()); }'
with_drop_in && build || broken "build:"
got=$("$bin/app"); [ "$got" = 4,8 ] && right "each has its own"
wrong "the program prints $got"
