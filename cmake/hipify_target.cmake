include_guard(GLOBAL)

# hipify_target(<target>... <arguments of hipify_sources>)
#
# Converts targets that were written for CUDA: their sources, include folders, links to NVIDIA's libraries and
# nvcc flags. The work waits for the end of the project, so what is added after this call counts too.
function(hipify_target target)
  set(command hipify_target)
  set(targets "${target}")
  foreach(word IN LISTS ARGN)
    if(NOT TARGET "${word}")
      break()
    endif()
    list(APPEND targets "${word}")
  endforeach()
  list(LENGTH targets first)
  _hipify_parse_arguments(${first})
  _hipify_make_absolute(arg_SOURCES "${CMAKE_CURRENT_SOURCE_DIR}" "${arg_BASE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
  foreach(each IN LISTS targets)
    _hipify_require_own_target("${each}" INTERFACE_LIBRARY)
    _hipify_name_target("${each}")
  endforeach()
  _hipify_schedule_conversion()
endfunction()
