# Finds nvcc and NVIDIA's libraries. It sets what ../rocm/libraries.cmake sets, under the names of ROCm's.
include_guard(GLOBAL)

function(_hipify_choose_nvcc)
  if(CMAKE_CUDA_COMPILER OR DEFINED ENV{CUDACXX})
    return()
  endif()
  unset(nvcc)
  find_program(
    nvcc
    nvcc
    HINTS ${CUDAToolkit_ROOT}
    ENV CUDAToolkit_ROOT
    ENV CUDA_PATH
    ENV CUDA_HOME
    PATHS /usr/local/cuda /opt/cuda
    PATH_SUFFIXES bin NO_CACHE
  )
  if(NOT nvcc)
    message(
      FATAL_ERROR
      "HIPIFY_PLATFORM is nvidia, and nvcc was not found. Do one of these:\n"
      " - install the CUDA toolkit, and put its bin folder on PATH\n"
      " - name the compiler with -DCMAKE_CUDA_COMPILER=<path>\n"
      " - build for AMD, with -DHIPIFY_PLATFORM=amd"
    )
  endif()
  set(CMAKE_CUDA_COMPILER "${nvcc}" CACHE FILEPATH "CUDA compiler" FORCE)
endfunction()

function(_hipify_find_cuda_libraries)
  get_property(is_done GLOBAL PROPERTY HIPIFY_INCLUDES SET)
  if(is_done)
    return()
  endif()
  set_property(GLOBAL PROPERTY HIPIFY_INCLUDES "${CUDAToolkit_INCLUDE_DIRS}")
  set_property(GLOBAL PROPERTY HIPIFY_RUNTIME "${CUDA_CUDART}")
  set(found "")
  _hipify_fact(names libraries)
  foreach(name IN LISTS names)
    _hipify_fact(header library ${name} cuda_header)
    _hipify_fact(library library ${name} cuda_file)
    unset(folder)
    unset(file)
    find_path(folder "${header}" HINTS ${CUDAToolkit_INCLUDE_DIRS} PATH_SUFFIXES cccl NO_CACHE)
    if(library)
      find_library(file "${library}" HINTS "${CUDAToolkit_LIBRARY_DIR}" "${CUDAToolkit_LIBRARY_DIR}/stubs" NO_CACHE)
    endif()
    set(HIPIFY_${name}_FOUND FALSE CACHE INTERNAL "")
    if(header AND folder AND (file OR NOT library) AND NOT CMAKE_DISABLE_FIND_PACKAGE_${name})
      set(HIPIFY_${name}_FOUND TRUE CACHE INTERNAL "")
      set_property(GLOBAL APPEND PROPERTY HIPIFY_INSTALLED "${name}=${file}")
      set_property(GLOBAL APPEND PROPERTY HIPIFY_INCLUDES "${folder}")
      list(APPEND found ${library})
    endif()
  endforeach()
  foreach(library IN ITEMS cublasLt nvToolsExt cuda_driver)
    if(TARGET CUDA::${library} AND CUDA_${library}_LIBRARY)
      set_property(GLOBAL APPEND PROPERTY HIPIFY_INSTALLED "${library}=${CUDA_${library}_LIBRARY}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES found)
  list(JOIN found " " found)
  message(STATUS "hipify-cmake: building the originals with CUDA ${CUDAToolkit_VERSION}, with: ${found}")
endfunction()
