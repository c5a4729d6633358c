# A plain C++ project that uses the installed `typical`.
cmake_minimum_required(VERSION 3.18)
project(consumer LANGUAGES CXX)
find_package(field REQUIRED)

add_executable(with_static static.cpp)
target_link_libraries(with_static PRIVATE field::core)
add_executable(with_shared shared.cpp)
target_link_libraries(with_shared PRIVATE field::solver)
