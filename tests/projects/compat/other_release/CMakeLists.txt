set(HIPIFY_CUDA_VERSION 11080)
set(HIPIFY_CUDA_ARCH 860)
hipify_add_library(other_macros OBJECT BASE_DIR ../library GLOB "**")
target_compile_definitions(other_macros PRIVATE VERSION=11080 ARCH=860)
