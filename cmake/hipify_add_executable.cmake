include_guard(GLOBAL)

# hipify_add_executable(<name> <arguments of hipify_sources>)
#
# Adds an ordinary program that is built from translated sources.
function(hipify_add_executable name)
  _hipify_add_target("${name}" EXECUTABLE)
  _hipify_record_call(hipify_add_executable "${name}" "${ARGN}")
endfunction()
