#include <vector>

template <class T>
__global__ void fill(T* out) {
  out[threadIdx.x] = T();
}

#define LAUNCH(kernel, ...) kernel << < 1, 32 >> > (__VA_ARGS__)

void launch_with_gaps(float* out, cudaStream_t stream, int count) {
  fill << <1, 32 >> > (out);
  fill<float> << < (count >> 5), 32, sizeof(std::vector<std::vector<int> >), stream >> > (out);
  fill<<< 1, 32 >> >(out);
  fill <<<1,
          32>> >(out);
  LAUNCH(fill, out);
  fill<<<{1, 2}, {32, 1}>>>(out);
}
