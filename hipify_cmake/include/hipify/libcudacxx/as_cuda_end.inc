// Undoes as_cuda_begin.inc.
#pragma pop_macro("__CUDA__")
#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__CUDA_ARCH__")
