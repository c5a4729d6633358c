# Lets find_package(HipifyCMake) succeed with site-packages, or this folder, on CMAKE_PREFIX_PATH.
include("${CMAKE_CURRENT_LIST_DIR}/HipifyTargets.cmake")
