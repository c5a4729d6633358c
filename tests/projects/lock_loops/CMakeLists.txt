cmake_minimum_required(VERSION 3.25)
project(lock_loops LANGUAGES CXX)
include(HipifyTargets)

hipify_add_executable(count SOURCES count.cu)
