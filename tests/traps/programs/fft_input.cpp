// cuFFT keeps the input of a real-to-complex transform that is not in place. The first output is the input's sum.
#include <cuda_runtime.h>
#include <cufftXt.h>

#include <cstdio>

// The input has exactly `count` elements, so that a copy of more would fail.
template <class Real, class Complex, class Execute>
void show(const char* what, cufftHandle plan, int count, Execute execute) {
  Real* input;
  Complex* output;
  cudaMallocManaged(&input, count * sizeof(Real)), cudaMallocManaged(&output, count * sizeof(Complex));
  for (int i = 0; i < count; ++i) input[i] = i % 5;
  const int status = execute(plan, input, output);
  cudaDeviceSynchronize();
  int changed = 0;
  for (int i = 0; i < count; ++i) changed += input[i] != i % 5;
  std::printf("%s: status %d, sum %.0f, changed %d\n", what, status, double(output[0].x), changed);
  cufftDestroy(plan);
}

int main() {
  cufftHandle plan;
  cudaStream_t stream;
  size_t work;
  cufftPlan2d(&plan, 8, 16, CUFFT_R2C);
  show<float, cufftComplex>("image", plan, 128, cufftExecR2C);

  cudaStreamCreate(&stream);
  cufftCreate(&plan), cufftSetStream(plan, stream), cufftMakePlan1d(plan, 32, CUFFT_D2Z, 3, &work);
  show<double, cufftDoubleComplex>("batch of doubles", plan, 96, cufftExecD2Z);

  int sizes[] = {4, 6}, padded[] = {4, 10}, halves[] = {4, 4};
  cufftPlanMany(&plan, 2, sizes, padded, 2, 100, halves, 1, 16, CUFFT_R2C, 2);
  show<float, cufftComplex>("padded", plan, 171, cufftExecR2C);

  long long length = 64;
  cufftCreate(&plan);
  cufftXtMakePlanMany(plan, 1, &length, nullptr, 1, 0, CUDA_R_32F, nullptr, 1, 0, CUDA_C_32F, 1, &work, CUDA_C_32F);
  show<float, cufftComplex>("by types", plan, 64, [](cufftHandle plan, void* input, void* output) {
    return cufftXtExec(plan, input, output, CUFFT_FORWARD);
  });
}
