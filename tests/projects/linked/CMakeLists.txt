# Every way in which a header reaches a translated unit.
cmake_minimum_required(VERSION 3.25)
project(linked LANGUAGES CXX)
include(HipifyTargets)

add_library(common INTERFACE)
target_include_directories(common INTERFACE common)
add_library(vendor INTERFACE IMPORTED)
target_include_directories(vendor INTERFACE "${PROJECT_SOURCE_DIR}/vendor")

add_subdirectory(base)
add_subdirectory(ops)

hipify_add_executable(app SOURCES main.cpp)
target_link_libraries(app PRIVATE ops)
