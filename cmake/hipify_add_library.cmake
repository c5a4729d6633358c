include_guard(GLOBAL)

# hipify_add_library(<name> [STATIC|SHARED|MODULE|OBJECT] <arguments of hipify_sources>)
#
# Adds an ordinary library that is built from translated sources. Without a type, BUILD_SHARED_LIBS decides.
function(hipify_add_library name)
  set(kind STATIC)
  if(ARGC GREATER 1 AND ARGV1 MATCHES "^(STATIC|SHARED|MODULE|OBJECT)$")
    list(POP_FRONT ARGN kind)
  elseif(BUILD_SHARED_LIBS)
    set(kind SHARED)
  endif()
  _hipify_add_target("${name}" "${kind}")
  _hipify_record_call(hipify_add_library "${name}" "${ARGN}")
endfunction()
