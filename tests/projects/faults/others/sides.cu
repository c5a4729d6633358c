int on_host(int x) { return x; }
__device__ int on_device(int x) { return x; }
#pragma nv_exec_check_disable
template <class T> __host__ __device__ T either(T x, bool is_on_device) {
  if (is_on_device) return on_device(x);  // wrong-side-call
  return on_host(x);  // wrong-side-call
}
__global__ void kernel(int* x) { *x = either(*x, true); }
int caller() { return either(1, false); }
