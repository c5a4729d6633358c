include_guard(GLOBAL)

# hipify_install_headers(<target> [DESTINATION <dir>] [COMPONENT <name>])
#
# Installs the headers of the target's public include folders as its consumers see them: for AMD translated,
# renamed by [paths] and with overrides. DESTINATION, by default `include`, becomes the exported include folder.
function(hipify_install_headers target)
  set(command hipify_install_headers)
  set(single DESTINATION COMPONENT)
  set(multiple "")
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "${single}" "")
  _hipify_refuse_unknown_arguments()
  _hipify_require_own_target("${target}" INTERFACE_LIBRARY)
  get_property(trees TARGET "${target}" PROPERTY HIPIFY_TREES)
  get_property(is_named TARGET "${target}" PROPERTY HIPIFY_IS_NAMED)
  if(NOT trees AND NOT is_named)
    message(FATAL_ERROR "${command}: ${target} has no translated sources. Call hipify_target or hipify_sources first.")
  endif()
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
  install(DIRECTORY "$<$<BOOL:${folders}>:$<JOIN:$<REMOVE_DUPLICATES:${folders}>,/$<SEMICOLON>>/>"
          DESTINATION "${arg_DESTINATION}" ${component}
          FILES_MATCHING REGEX "\\.(h|hh|hpp|hxx|h\\+\\+|cuh|inl|inc|ipp|tpp|tcc|txx|icc)$"
          PATTERN CMakeFiles EXCLUDE PATTERN __build EXCLUDE PATTERN __ EXCLUDE)
  set_property(TARGET "${target}" APPEND
               PROPERTY INTERFACE_INCLUDE_DIRECTORIES "$<INSTALL_INTERFACE:${arg_DESTINATION}>")
endfunction()
