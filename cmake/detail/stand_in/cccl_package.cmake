# The packages CCCL, CUB and Thrust of the stand-in toolkit. hipCUB and rocThrust come with every converted target,
# so these targets only have to show that their consumers use CUDA.
function(_hipify_add_cccl_target name)
  if(NOT TARGET "${name}")
    _hipify_toolkit_dir(toolkit)
    add_library("${name}" INTERFACE IMPORTED GLOBAL)
    set_property(TARGET "${name}" PROPERTY INTERFACE_LINK_LIBRARIES "${toolkit}/lib64/libcudart.so")
  endif()
endfunction()

function(_hipify_add_cccl_targets)
  foreach(
    name
    IN
    ITEMS CCCL::CCCL CCCL::CUB CCCL::Thrust CUB::CUB Thrust::Thrust
  )
    _hipify_add_cccl_target(${name})
  endforeach()

  function(thrust_create_target name)
    if(";${ARGN};" MATCHES ";DEVICE;(CPP|OMP|TBB);")
      message(FATAL_ERROR "thrust_create_target: on AMD, Thrust's DEVICE system cannot be ${CMAKE_MATCH_1}. Use CUDA.")
    endif()
    _hipify_add_cccl_target("${name}")
  endfunction()
endfunction()
