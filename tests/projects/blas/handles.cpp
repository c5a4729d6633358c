// Changes a handle's stream and workspace. Each number is a stream or a buffer, and nothing reads through it.
#include <cublas_v2.h>

#include <cstdio>

static const auto handle = reinterpret_cast<cublasHandle_t>(99);

static void move_to(const char* why, long stream) {
  std::printf("# %s\n", why);
  if (cublasSetStream(handle, reinterpret_cast<cudaStream_t>(stream)) != CUBLAS_STATUS_SUCCESS) std::puts("failed");
}

int main() {
  move_to("from the default stream", 10);
  move_to("to another", 20);
  move_to("to the same", 20);
  cudaStreamDestroy(reinterpret_cast<cudaStream_t>(20));
  move_to("from a destroyed one", 30);
  move_to("into a capture", 110);
  move_to("within it", 120);
  move_to("to another capture", 210);
  move_to("out of it", 10);
#ifdef WITH_LEAST_SQUARES
  std::puts("# least squares without results");
  const auto matrices = reinterpret_cast<float**>(200), sides = reinterpret_cast<float**>(300);
  cublasSgelsBatched(handle, CUBLAS_OP_N, 1, 2, 3, matrices, 4, sides, 5, reinterpret_cast<int*>(400), nullptr, 6);
#endif
  std::puts("# lending");
  cublasSetWorkspace(handle, reinterpret_cast<void*>(5000), 64);
  move_to("with a lent buffer", 40);
  move_to("after that", 10);
}
