# The `cmake.module` entry point puts this folder on CMAKE_MODULE_PATH. The module itself lies below it
# in a wheel, and beside it in a checkout or an editable install.
if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/cmake/HipifyTargets.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/cmake/HipifyTargets.cmake")
else()
  include("${CMAKE_CURRENT_LIST_DIR}/../cmake/HipifyTargets.cmake")
endif()
