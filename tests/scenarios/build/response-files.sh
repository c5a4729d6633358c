# Make passes the include folders in a response file, as large projects ask it to.
generator='Unix Makefiles'
lists 'project(p LANGUAGES CXX)' 'find_package(CUDAToolkit REQUIRED)' 'set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_INCLUDES ON)' \
  'add_executable(app main.cpp)' 'target_include_directories(app PRIVATE "my headers")' 'target_link_libraries(app PRIVATE CUDA::cudart)'
put 'my headers/api.h' '#include <cuda_runtime_api.h>' 'constexpr int value = 1 + cudaSuccess;'
put main.cpp '#include <api.h>' 'int main() { return value - 1; }'
with_drop_in && build && right "it builds"
wrong "$(first_error)"
