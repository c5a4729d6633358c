cmake_minimum_required(VERSION 3.25)
project(tutorial LANGUAGES CXX CUDA)

add_executable(warp_sums warp_sums.cu)

enable_testing()
add_test(NAME warp_sums COMMAND warp_sums)
