# The install scripts of the first release name this file. Their build folder is configured again, to get a survey.
list(POP_BACK _hipify_command _hipify_request)
cmake_path(GET _hipify_request PARENT_PATH _hipify_files)
execute_process(COMMAND "${CMAKE_COMMAND}" "${_hipify_files}/.." COMMAND_ERROR_IS_FATAL ANY)
list(APPEND _hipify_command "${_hipify_files}/hipify/survey.json")
include("${CMAKE_CURRENT_LIST_DIR}/install/after_install.cmake")
