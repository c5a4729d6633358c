// rocBLAS cannot start on the simulator. Its header lists no GEMM of int8 into floats, and calls that "not implemented".
extern "C" {
int rocblas_create_handle(void** handle) { return *handle = handle, 0; }
int rocblas_gemm_ex() { return 2; }
}
