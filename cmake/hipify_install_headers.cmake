include_guard(GLOBAL)

# hipify_install_headers(<target> [DESTINATION <dir>] [COMPONENT <name>])
#
# Installs the headers of the target's public include folders as its consumers see them: for AMD translated,
# renamed by [paths] and with overrides. DESTINATION, by default `include`, becomes the exported include folder.
function(hipify_install_headers target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "DESTINATION;COMPONENT" "")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(
      FATAL_ERROR
      "hipify_install_headers: unknown argument '${arg_UNPARSED_ARGUMENTS}'. "
      "It takes DESTINATION and COMPONENT."
    )
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(
      FATAL_ERROR
      "hipify_install_headers: ${arg_KEYWORDS_MISSING_VALUES} has no value. Give one, or leave it out."
    )
  endif()
  _hipify_require_own_target(hipify_install_headers "${target}" INTERFACE_LIBRARY)
  get_property(is_called TARGET "${target}" PROPERTY HIPIFY_IS_CALLED)
  if(NOT is_called)
    message(
      FATAL_ERROR
      "hipify_install_headers: ${target} has no translated sources. "
      "Call hipify_target or hipify_sources first."
    )
  endif()
  _hipify_fact(headers header_pattern)
  if(NOT arg_DESTINATION)
    set(arg_DESTINATION include)
    if(CMAKE_INSTALL_INCLUDEDIR)
      set(arg_DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    endif()
  endif()
  set(component "")
  if(arg_COMPONENT)
    set(component COMPONENT "${arg_COMPONENT}")
  endif()
  set(folders "$<TARGET_PROPERTY:${target},HIPIFY_PUBLIC_DIRS>")
  install(
    DIRECTORY "$<$<BOOL:${folders}>:$<JOIN:$<REMOVE_DUPLICATES:${folders}>,/$<SEMICOLON>>/>"
    DESTINATION "${arg_DESTINATION}"
    ${component}
    FILES_MATCHING
    REGEX "${headers}"
    PATTERN CMakeFiles EXCLUDE
    PATTERN __build EXCLUDE
    PATTERN __ EXCLUDE
  )
  set_property(
    TARGET "${target}"
    APPEND
    PROPERTY INTERFACE_INCLUDE_DIRECTORIES "$<INSTALL_INTERFACE:${arg_DESTINATION}>"
  )
endfunction()
