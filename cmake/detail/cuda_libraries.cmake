# Finds nvcc and NVIDIA's libraries, under the names of their ROCm twins. Afterwards:
#   HIPIFY_<name>_FOUND              a variable
#   HIPIFY_CUDA_FILE_<name>          a global property: the library; empty for one of headers
#   HIPIFY_CUDA_FILES                a global property: all that a target may need
#   HIPIFY_CUDA_INCLUDES             a global property: the folders that hold their headers
include_guard(GLOBAL)

function(_hipify_choose_nvcc)
  if(CMAKE_CUDA_COMPILER OR DEFINED ENV{CUDACXX})
    return()
  endif()
  unset(nvcc)
  find_program(nvcc nvcc HINTS ${CUDAToolkit_ROOT} ENV CUDAToolkit_ROOT ENV CUDA_PATH ENV CUDA_HOME
               PATHS /usr/local/cuda /opt/cuda PATH_SUFFIXES bin NO_CACHE)
  if(NOT nvcc)
    message(FATAL_ERROR "HIPIFY_PLATFORM is nvidia, and nvcc was not found. Do one of these:\n"
                        " - install the CUDA toolkit, and put its bin folder on PATH\n"
                        " - name the compiler with -DCMAKE_CUDA_COMPILER=<path>\n"
                        " - build for AMD, with -DHIPIFY_PLATFORM=amd")
  endif()
  set(CMAKE_CUDA_COMPILER "${nvcc}" CACHE FILEPATH "CUDA compiler" FORCE)
endfunction()

function(_hipify_find_cuda_libraries)
  get_property(is_done GLOBAL PROPERTY HIPIFY_CUDA_INCLUDES SET)
  if(is_done)
    return()
  endif()
  set(includes ${CUDAToolkit_INCLUDE_DIRS})
  set(files "")
  set(found "")
  foreach(row IN ITEMS "rocblas cublas_v2.h cublas" "hipblas cublas_v2.h cublas" "miopen cudnn.h cudnn"
              "hipcub cub/cub.cuh" "rccl nccl.h nccl" "rocthrust thrust/version.h" "hiprand curand.h curand"
              "hipfft cufft.h cufft" "hipsparse cusparse.h cusparse" "hipsolver cusolverDn.h cusolver"
              "hiprtc nvrtc.h nvrtc" "roctx nvtx3/nvToolsExt.h")
    string(REPLACE " " ";" row "${row}")
    list(POP_FRONT row name header library)
    unset(folder)
    unset(file)
    find_path(folder "${header}" HINTS ${CUDAToolkit_INCLUDE_DIRS} PATH_SUFFIXES cccl NO_CACHE)
    if(library)
      find_library(file "${library}" HINTS "${CUDAToolkit_LIBRARY_DIR}" NO_CACHE)
    endif()
    set(HIPIFY_${name}_FOUND FALSE CACHE INTERNAL "")
    if(folder AND (file OR NOT library) AND NOT CMAKE_DISABLE_FIND_PACKAGE_${name})
      set(HIPIFY_${name}_FOUND TRUE CACHE INTERNAL "")
      set_property(GLOBAL PROPERTY HIPIFY_CUDA_FILE_${name} "${file}")
      list(APPEND includes "${folder}")
      list(APPEND files ${file})
      list(APPEND found ${library})
    endif()
  endforeach()
  foreach(library IN ITEMS cublasLt nvToolsExt cuda_driver)
    if(TARGET CUDA::${library} AND CUDA_${library}_LIBRARY)
      list(APPEND files "${CUDA_${library}_LIBRARY}")
    endif()
  endforeach()
  list(TRANSFORM includes REPLACE "/$" "")
  foreach(list IN ITEMS includes files found)
    list(REMOVE_DUPLICATES ${list})
  endforeach()
  set_property(GLOBAL PROPERTY HIPIFY_CUDA_INCLUDES "${includes}")
  set_property(GLOBAL PROPERTY HIPIFY_CUDA_FILES "${files}")
  set_property(GLOBAL PROPERTY HIPIFY_RUNTIME "${CUDA_CUDART}")
  list(JOIN found " " found)
  message(STATUS "hipify-cmake: building the originals with CUDA ${CUDAToolkit_VERSION}, with: ${found}")
endfunction()
