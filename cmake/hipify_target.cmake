include_guard(GLOBAL)

# hipify_target(<target>... <arguments of hipify_sources>)
#
# Converts targets that were written for CUDA: their sources, include folders, links to NVIDIA's libraries and
# nvcc flags. The work waits for the end of the project, so what is added after this call counts too.
function(hipify_target target)
  set(targets "${target}")
  foreach(word IN LISTS ARGN)
    if(NOT TARGET "${word}")
      break()
    endif()
    list(APPEND targets "${word}")
    list(POP_FRONT ARGN)
  endforeach()
  foreach(each IN LISTS targets)
    _hipify_require_own_target(hipify_target "${each}" INTERFACE_LIBRARY)
    _hipify_record_call(hipify_target "${each}" "${ARGN}")
  endforeach()
endfunction()
