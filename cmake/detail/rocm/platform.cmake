# HIPIFY_PLATFORM=amd. This runs in every folder that includes the module, since languages are a folder's own.
include("${CMAKE_CURRENT_LIST_DIR}/compiler.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/libraries.cmake")

_hipify_choose_hip_compiler()
# C too: a pattern may select a .c file, and by then no language can be enabled any more.
enable_language(C CXX)
# Enabling HIP would give the host compiler clang's names for precompiled headers, which GCC then ignores.
set(_hipify_precompiled "${CMAKE_PCH_EXTENSION};${CMAKE_PCH_PROLOGUE}")
enable_language(HIP)
list(POP_FRONT _hipify_precompiled CMAKE_PCH_EXTENSION CMAKE_PCH_PROLOGUE)
_hipify_find_rocm_libraries()
include("${CMAKE_CURRENT_LIST_DIR}/../simulation/simulation.cmake")
