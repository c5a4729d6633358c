include_guard(GLOBAL)

# hipify_add_library(<name> [STATIC|SHARED|MODULE|OBJECT] <arguments of hipify_sources>)
#
# Adds an ordinary library that is built from translated sources. Without a type, BUILD_SHARED_LIBS decides.
function(hipify_add_library name)
  set(first 1)
  set(kind STATIC)
  if(ARGC GREATER 1 AND ARGV1 MATCHES "^(STATIC|SHARED|MODULE|OBJECT)$")
    set(first 2)
    set(kind "${ARGV1}")
  elseif(BUILD_SHARED_LIBS)
    set(kind SHARED)
  endif()
  _hipify_parse_arguments(${first} STATIC SHARED MODULE OBJECT)
  _hipify_add_target("${name}" "${kind}")
  _hipify_declare_tree("${name}" "${kind}")
endfunction()
