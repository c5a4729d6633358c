// Registered memory reaches kernels in a struct, in a lambda and through a graph.
#include <cstdio>
#include <vector>

struct View { int* data; int count; };
__global__ void lift(View view) { view.data[threadIdx.x] += view.count; }
template <class Work> __global__ void each(Work work) { work(threadIdx.x); }
extern "C" __global__ void negate(int* data) { data[threadIdx.x] *= -1; }
__global__ void highest(int* data) { atomicMax(data, 40 + int(threadIdx.x)); }

int main() {
  std::vector<int> values = {1, 2, 3, 4};
  int* data = values.data();
  const auto show = [&](const char* what) {
    cudaDeviceSynchronize();
    std::printf("%s: %d %d, error %d\n", what, values[0], values[3], cudaGetLastError());
  };
  cudaHostRegister(data, 4 * sizeof *data, cudaHostRegisterMapped);
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t instance;
  cudaStreamCreate(&stream), cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  highest<<<1, 3, 0, stream>>>(data);
  cudaStreamEndCapture(stream, &graph), cudaGraphInstantiate(&instance, graph, 0), cudaGraphLaunch(instance, stream);
  show("graph");
  negate<<<1, 4>>>(data), show("C linkage");
  lift<<<1, 4>>>(View{data, 4}), show("struct");
  each<<<1, 4>>>([=] __device__(int i) { data[i] *= 2; }), show("lambda");
}
