execute_process(
  COMMAND "${CMAKE_CURRENT_LIST_DIR}/../../../bin/hipify-cmake" cmake-dir
  OUTPUT_VARIABLE module
  OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY
)
include("${module}/HipifyCMakeConfigVersion.cmake")
