# The module lies below this folder in a wheel, and beside it in a checkout.
include("${CMAKE_CURRENT_LIST_DIR}/cmake/HipifyCMakeConfigVersion.cmake" OPTIONAL RESULT_VARIABLE is_below)
if(NOT is_below)
  include("${CMAKE_CURRENT_LIST_DIR}/../cmake/HipifyCMakeConfigVersion.cmake")
endif()
