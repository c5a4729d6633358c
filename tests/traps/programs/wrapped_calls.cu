// A program that reaches the runtime through wrappers and tables of functions still gets the last error.
#include <cstdio>
#include <functional>

__constant__ int weights[4];
__global__ void touch(int* x) { *x = weights[0]; }

template <class Function, class... Arguments> bool attempt(Function function, Arguments... arguments) {
  return function(arguments...) == cudaSuccess;
}
struct Backend {
  cudaError_t (*select)(int) = cudaSetDevice;
  cudaError_t (*last_error)() = cudaGetLastError;
  std::function<cudaError_t()> wait = cudaDeviceSynchronize;
};

int main(int one, char**) {
  Backend backend;
  int *x, values[8] = {};
  cudaMalloc(&x, sizeof *x);
  attempt(cudaSetDevice, 99), backend.wait();
  std::printf("fails in a wrapper: %d\n", cudaGetLastError() == cudaErrorInvalidDevice);
  backend.select(99), cudaDeviceSynchronize();
  std::printf("fails in a table: %d\n", cudaGetLastError() == cudaErrorInvalidDevice);
  touch<<<1, 2048>>>(x), backend.wait();
  std::printf("read in a table: %d\n", backend.last_error() != cudaSuccess);
  std::printf("then gone: %d\n", cudaGetLastError() == cudaSuccess);
  touch<<<one << 23, 2048>>>(x);
  std::printf("read in a wrapper: %d\n", !attempt(cudaGetLastError));
  std::printf("gone again: %d\n", cudaGetLastError() == cudaSuccess);
  cudaMemcpyToSymbol(weights, values, sizeof values), cudaDeviceSynchronize();
  std::printf("past a symbol's end: %d\n", cudaGetLastError() == cudaErrorInvalidValue);
  cudaMallocHost(static_cast<int**>(nullptr), 4), cudaDeviceSynchronize();
  std::printf("no place for pinned memory: %d\n", cudaGetLastError() == cudaErrorInvalidValue);
}
