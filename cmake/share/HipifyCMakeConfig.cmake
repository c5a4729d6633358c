# A wheel installs this file in <prefix>/share/cmake/HipifyCMake, where find_package looks if <prefix>/bin is on PATH.
execute_process(
  COMMAND "${CMAKE_CURRENT_LIST_DIR}/../../../bin/hipify-cmake" cmake-dir
  OUTPUT_VARIABLE _hipify_module
  OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY
)
include("${_hipify_module}/HipifyTargets.cmake")
