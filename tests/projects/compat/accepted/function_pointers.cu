using Operation = float (*)(float, float);

__device__ float add(float a, float b) { return a + b; }
__device__ float multiply(float a, float b) { return a * b; }
template <class T>
__device__ T larger(T a, T b) {
  return a < b ? b : a;
}

__device__ Operation chosen = add;
__constant__ Operation table[] = {add, &multiply, larger<float>};
template <class T>
__device__ T (*largest)(T, T) = larger<T>;

__global__ void apply(Operation given, float* out) { *out = given(table[threadIdx.x](*out, 2), chosen(*out, 1)); }
template <Operation operation>
__global__ void apply_known(float* out) {
  *out = operation(*out, 2);
}

void launch_with_pointers(float* out) {
  Operation operation;
  cudaMemcpyFromSymbol(&operation, chosen, sizeof operation);
  cudaMemcpyFromSymbol(&operation, largest<float>, sizeof operation);
  apply<<<1, 3>>>(operation, out);
  apply_known<multiply><<<1, 1>>>(out);
  void (*kernel)(float*) = apply_known<add>;
  kernel<<<1, 1>>>(out);
}
