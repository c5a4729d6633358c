// A renderer's helpers lack their return statements, and read bits through pointers of other types.
#include <cstdio>

struct Ray {
  float3 from;
  __device__ Ray() {}
  __device__ Ray& advance(float by) { from.x += by; }
};
struct Hit {
  float depth;
  __device__ Hit(float depth) : depth(depth) {}
  __device__ Hit(const Hit& other) : depth(other.depth) {}
};
__device__ float3 shade(float* pixel) { *pixel += 2; }
__device__ Hit trace(float* pixel) { *pixel += 4; }
template <class T> __device__ bool clip(T* pixel, T most) {
  if (*pixel > most) return *pixel = most, true;
}

__global__ void by_reference(float* x) { Ray ray; ray.from.x = *x, ray.advance(1), *x = ray.from.x; }
__global__ void by_vector(float* x) { shade(x); }
__global__ void by_class(float* x) { trace(x); }
__global__ void on_one_path(float* x) { clip(x, 100.f), *x += 8; }
__global__ void in_lambda(float* x) { [x]() -> int { *x += 16; }(); }
__global__ void flip_sign(float* x) {
  *x = 3;
  reinterpret_cast<unsigned short*>(x)[blockDim.x] ^= 0x8000;
  x[1] = *x, *x = x[1] * 2;
}
__global__ void pairs(float* x) {
  __shared__ float tile[4];
  tile[threadIdx.x] = 1;
  *reinterpret_cast<int2*>(tile + 2 * blockIdx.x) = make_int2(0x40a00000, 0);
  *x = tile[threadIdx.x];
}

void show(const char* what, void (*kernel)(float*)) {
  float* x;
  cudaMallocManaged(&x, 2 * sizeof *x), *x = 10;
  kernel<<<1, 1>>>(x), cudaDeviceSynchronize();
  std::printf("%s: %g\n", what, *x), std::fflush(stdout);
}

int main() {
  show("reference", by_reference), show("vector", by_vector), show("one path", on_one_path);
  show("lambda", in_lambda), show("sign", flip_sign), show("pairs", pairs), show("class", by_class);
}
