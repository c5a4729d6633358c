# Run at install time: gives the backend the list of installed files, once it is complete.
cmake_policy(PUSH)
cmake_policy(VERSION 3.25)

function(_hipify_after_install variable access files)
  if(
    NOT access STREQUAL "MODIFIED_ACCESS"
    OR NOT CMAKE_CURRENT_LIST_FILE STREQUAL _hipify_top_script
    OR files STREQUAL ""
  )
    return()
  endif()
  list(GET _hipify_command -1 request)
  string(RANDOM name)
  file(WRITE "${request}.${name}" "${files}")
  execute_process(
    COMMAND ${_hipify_command} "${request}.${name}" "${CMAKE_INSTALL_PREFIX}"
    RESULT_VARIABLE status
    OUTPUT_VARIABLE added
    OUTPUT_STRIP_TRAILING_WHITESPACE
  )
  file(REMOVE "${request}.${name}")
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "The installed files are not ready for AMD; see above.")
  elseif(added)
    set(${variable} "${files}\n${added}" PARENT_SCOPE)
  endif()
endfunction()

# No install rule is sure to be the last: under older policies, subfolders come after all of the top folder's.
variable_watch(CMAKE_INSTALL_MANIFEST_CONTENT _hipify_after_install)
cmake_policy(POP)
