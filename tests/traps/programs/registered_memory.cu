// Registered host memory is handed to kernels by its host address.
#include <cstdio>
#include <vector>

struct Step { float by; int unused[3]; };
namespace {
__global__ void halve(float* values) { values[threadIdx.x] *= 0.5f; }
}
template <class T, int N, class Change>
__global__ void apply(char first, const T* __restrict__ from, Change change, T* to, T* end) {
  if (to + threadIdx.x < end) to[threadIdx.x] = from[threadIdx.x] + change.by + first + N;
}

void show(const char* what, const std::vector<float>& v) {
  cudaDeviceSynchronize();
  std::printf("%s: %g %g %g %g, failed %d\n", what, v[0], v[1], v[2], v[3], cudaGetLastError() != cudaSuccess);
}

int main() {
  std::vector<float> values = {2, 4, 6, 8};
  float *data = values.data(), *mapped;
  cudaHostRegister(data, 4 * sizeof(float), cudaHostRegisterDefault);
  halve<<<1, 4>>>(data), show("whole", values);
  apply<float, 10><<<1, 4>>>(1, data, Step{0.5f}, data + 2, data + 4), show("from the middle to the end", values);
  void* arguments[] = {&data};
  cudaLaunchKernel(halve, 1, 4, arguments), show("by a call", values);
  std::printf("the argument is as it was: %d\n", data == values.data());
  cudaHostGetDevicePointer(&mapped, data, 0);
  halve<<<1, 4>>>(mapped), show("by its device address", values);
  std::printf("unregistered: %d\n", cudaHostUnregister(data));
}
