cmake_minimum_required(VERSION 3.25)
project(dnn LANGUAGES C CXX)
include(HipifyTargets)

hipify_add_executable(classifier SOURCES classifier.cu)
hipify_add_executable(descriptors SOURCES descriptors.cpp)
set_target_properties(descriptors PROPERTIES CXX_STANDARD 11)
hipify_add_executable(from_c SOURCES from_c.c)

hipify_add_library(stand_in OBJECT GLOB "stand_in/*")
hipify_add_executable(operations SOURCES operations.cpp convolutions.cpp layers.cpp choices.cpp by_definition.cpp)
target_link_libraries(operations PRIVATE stand_in)
# The headers take most of each unit's time.
set_target_properties(stand_in operations PROPERTIES UNITY_BUILD ON)
