include_guard(GLOBAL)

function(_hipify_fail_without_rocm)
  message(
    FATAL_ERROR
    ${ARGN}
    "\nDo one of these:\n"
    " - install ROCm: hipcc and libamdhip64-dev (Debian, Ubuntu), or rocm-hip-sdk (AMD's packages)\n"
    " - name its prefix with -DROCM_PATH=<folder>, or its clang with -DCMAKE_HIP_COMPILER=<path>\n"
    " - generate the translated trees and compile nothing, with -DHIPIFY_PLATFORM=none\n"
    " - build the originals as CUDA, with -DHIPIFY_PLATFORM=nvidia\n"
    "`hipify-cmake doctor` shows what was found."
  )
endfunction()

# Sets what enable_language(HIP) would otherwise guess wrongly, or fail on with a misleading message.
function(_hipify_choose_hip_compiler)
  _hipify_fact(rocm_error rocm error)
  _hipify_fact(rocm_root rocm root)
  _hipify_fact(rocm_compiler rocm compiler)
  if(rocm_error)
    _hipify_fail_without_rocm("ROCm was not found: ${rocm_error}")
  endif()
  _hipify_choose_architectures()
  if(CMAKE_HIP_COMPILER_LOADED)
    return()
  endif()
  if(NOT CMAKE_HIP_COMPILER AND NOT DEFINED ENV{HIPCXX})
    if(NOT rocm_compiler)
      _hipify_fail_without_rocm("ROCm's headers are in ${rocm_root}, but its compiler was not found.")
    endif()
    set(CMAKE_HIP_COMPILER "${rocm_compiler}" CACHE FILEPATH "HIP compiler" FORCE)
  endif()
  if(
    CMAKE_VERSION VERSION_LESS 3.27
    AND NOT EXISTS "${rocm_root}/lib/cmake/hip-lang"
    AND NOT EXISTS "${rocm_root}/lib64/cmake/hip-lang"
  )
    message(
      FATAL_ERROR
      "CMake ${CMAKE_VERSION} cannot find a ROCm that Debian or Ubuntu packaged; that takes "
      "3.27. Install a newer one, for example with `pip install cmake`, or only generate the "
      "trees, with -DHIPIFY_PLATFORM=none."
    )
  endif()
  if(NOT CMAKE_HIP_COMPILER_ROCM_ROOT)
    set(CMAKE_HIP_COMPILER_ROCM_ROOT "${rocm_root}" PARENT_SCOPE)
  endif()
  if(NOT CMAKE_HIP_PLATFORM)
    set(CMAKE_HIP_PLATFORM amd PARENT_SCOPE)
  endif()
endfunction()

function(_hipify_choose_architectures)
  # A choice of ours is made again, since the variables below may have changed. A user's stands.
  if(CMAKE_HIP_ARCHITECTURES AND NOT CMAKE_HIP_ARCHITECTURES STREQUAL "${HIPIFY_CHOSEN_ARCHITECTURES}")
    return()
  endif()
  _hipify_fact(chosen rocm default_architecture)
  _hipify_fact(rocm_gpus rocm gpus)
  set(reason "no AMD GPU was found")
  if(rocm_gpus)
    set(chosen "${rocm_gpus}")
    set(reason "this machine has them")
  endif()
  if(CMAKE_HIP_ARCHITECTURES) # A run that the build starts may lack the first one's environment.
    set(chosen "${CMAKE_HIP_ARCHITECTURES}")
  endif()
  foreach(variable IN ITEMS AMDGPU_TARGETS GPU_TARGETS ENV{PYTORCH_ROCM_ARCH} PYTORCH_ROCM_ARCH)
    if(variable MATCHES "^ENV{(.*)}$")
      set(variable "${CMAKE_MATCH_1}")
      set(value "$ENV{${variable}}")
    else()
      set(value "${${variable}}")
    endif()
    if(value AND NOT value STREQUAL "${HIPIFY_LEFT_${variable}}")
      string(REGEX MATCHALL "[^ ,;]+" chosen "${value}")
      set(reason "${variable} says so")
    endif()
  endforeach()
  if(chosen STREQUAL "${CMAKE_HIP_ARCHITECTURES}")
    return()
  endif()
  set(HIPIFY_CHOSEN_ARCHITECTURES "${chosen}" CACHE INTERNAL "")
  set(CMAKE_HIP_ARCHITECTURES "${chosen}" CACHE STRING "HIP architectures" FORCE)
  message(STATUS "hipify-cmake: building for ${chosen}, as ${reason}. Set CMAKE_HIP_ARCHITECTURES to choose.")
endfunction()
