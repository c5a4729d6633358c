# Include folders and a file of macros come as options: in CMAKE_CUDA_FLAGS, in two words, by -iquote and by -imacros.
lists 'project(p LANGUAGES CXX CUDA)' 'string(APPEND CMAKE_CUDA_FLAGS " -I${CMAKE_SOURCE_DIR}/device")' 'add_executable(app main.cpp k.cu)' \
  'target_compile_options(app PRIVATE -I ${CMAKE_SOURCE_DIR}/two' \
  '  "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-iquote ${CMAKE_SOURCE_DIR}/quoted;SHELL:-imacros ${CMAKE_SOURCE_DIR}/macros.h>")'
put device/d.h '#include <t.h>' 'constexpr int d = 1 + cudaSuccess;'
put two/t.h '#include <cuda_runtime_api.h>' '#include "u.h"'
put two/u.h 'constexpr int t = 2 + cudaSuccess;'
put quoted/t.h 'constexpr int q = 3 + cudaSuccess;'
put macros.h '#define GOOD cudaSuccess'
put k.cu '#include <d.h>' 'int device() { return d; }'
put main.cpp '#include <stdio.h>' '#include <t.h>' '#include "t.h"' 'int device();' 'int main() { printf("%d%d%d%d", GOOD, device(), t, q); }'
with_drop_in && build || broken "build:"
got=$("$bin/app"); [ "$got" = 0123 ] && right "all are translated"
wrong "the program prints $got"
