# It has nothing to do with CUDA.
add_executable(tool tool.cpp)
