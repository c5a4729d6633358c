// Until as_cuda_end.inc, HIP's clang looks like clang's CUDA. Below sm_70, libcu++ could not wait for an atomic.
#pragma push_macro("__CUDA__")
#pragma push_macro("__CUDACC__")
#pragma push_macro("__CUDA_ARCH__")
#define __CUDA__ 1
#define __CUDACC__ 1
#undef __CUDA_ARCH__
#ifdef __HIP_DEVICE_COMPILE__
#define __CUDA_ARCH__ (HIPIFY_EMULATED_ARCH < 700 ? 700 : HIPIFY_EMULATED_ARCH)
#endif
