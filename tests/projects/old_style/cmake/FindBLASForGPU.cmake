find_path(BLASForGPU_INCLUDE_DIR cublas_v2.h HINTS "${CUDA_TOOLKIT_ROOT_DIR}/include")
find_library(BLASForGPU_LIBRARY cublas HINTS "${CUDA_TOOLKIT_ROOT_DIR}/lib64")
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(BLASForGPU DEFAULT_MSG BLASForGPU_LIBRARY BLASForGPU_INCLUDE_DIR)
