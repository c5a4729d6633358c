# HIPIFY_PLATFORM=nvidia. This runs in every folder that includes the module, since languages are a folder's own.
include("${CMAKE_CURRENT_LIST_DIR}/libraries.cmake")

_hipify_withdraw_stand_in()
_hipify_choose_nvcc()
enable_language(C CXX CUDA)
find_package(CUDAToolkit REQUIRED)
_hipify_find_cuda_libraries()
