# find_package(HipifyCMake) is the same as include(HipifyTargets).
include("${CMAKE_CURRENT_LIST_DIR}/HipifyTargets.cmake")
