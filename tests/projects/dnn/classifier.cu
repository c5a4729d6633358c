// A small network, written the way cuDNN's users write one.
#include <cstdio>
#include <cstdlib>
#include <memory>

// Names that the adapters use too.
struct Layout {
  int n, c, h, w;
};
enum Activation { relu, sigmoid };
static float* weights;
struct cudnnFilterStruct;

extern "C" {
#include <cudnn.h>
}

#define CHECK(call)                                                \
  do {                                                             \
    const cudnnStatus_t status = (call);                           \
    if (status != CUDNN_STATUS_SUCCESS) {                          \
      std::printf("%s: %s\n", #call, cudnnGetErrorString(status)); \
      std::exit(1);                                                \
    }                                                              \
  } while (0)

struct Deleter {
  void operator()(cudnnTensorDescriptor_t tensor) const { cudnnDestroyTensorDescriptor(tensor); }
  void operator()(cudnnFilterDescriptor_t filter) const { ::cudnnDestroyFilterDescriptor(filter); }
};

template <class T, cudnnStatus_t (*create)(T**)>
std::unique_ptr<T, Deleter> make() {
  T* descriptor;
  CHECK(create(&descriptor));
  return std::unique_ptr<T, Deleter>(descriptor);
}

__global__ void fill(float* values, float value) { values[blockIdx.x] = value; }

static float* filled(Layout shape) {
  float* values;
  cudaMalloc(&values, sizeof(float) * shape.n * shape.c * shape.h * shape.w);
  fill<<<shape.n * shape.c * shape.h * shape.w, 1>>>(values, 0.1f);
  return values;
}

int main() {
  const Layout in = {1, 3, 28, 28}, kernel = {10, 3, 5, 5};
  Layout out;
  auto x = make<cudnnTensorStruct, cudnnCreateTensorDescriptor>(),
       y = make<cudnnTensorStruct, cudnnCreateTensorDescriptor>();
  auto w = make<cudnnFilterStruct, cudnnCreateFilterDescriptor>();
  cudnnConvolutionDescriptor_t conv;
  CHECK(cudnnCreateConvolutionDescriptor(&conv));
  CHECK(cudnnSetTensor4dDescriptor(x.get(), CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, in.n, in.c, in.h, in.w));
  CHECK(
      cudnnSetFilter4dDescriptor(w.get(), CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, kernel.n, kernel.c, kernel.h, kernel.w));
  CHECK(cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
  CHECK(cudnnGetConvolution2dForwardOutputDim(conv, x.get(), w.get(), &out.n, &out.c, &out.h, &out.w));
  CHECK(cudnnSetTensor4dDescriptor(y.get(), CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, out.n, out.c, out.h, out.w));
  std::printf("output %d %d %d %d\n", out.n, out.c, out.h, out.w);

  int devices = 0;
  if (cudaGetDeviceCount(&devices) != cudaSuccess || devices == 0) return 0;
  cudnnHandle_t handle;
  CHECK(cudnnCreate(&handle));
  cudnnConvolutionFwdAlgoPerf_t best;
  int count;
#if CUDNN_VERSION >= 8000
  CHECK(cudnnGetConvolutionForwardAlgorithm_v7(handle, x.get(), w.get(), conv, y.get(), 1, &count, &best));
#else
#error "this needs cuDNN 8"
#endif
  const float one = 1, zero = 0;
  float *image = filled(in), *scores = filled(out);
  weights = filled(kernel);
  void* workspace;
  cudaMalloc(&workspace, best.memory);
  CHECK(cudnnConvolutionForward(handle, &one, x.get(), image, w.get(), weights, conv, best.algo, workspace, best.memory,
                                &zero, y.get(), scores));
  CHECK(cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, &one, y.get(), scores, &zero,
                            y.get(), scores));
  CHECK(cudnnDestroy(handle));
}
