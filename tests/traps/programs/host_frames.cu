// A class registers its own buffer, and kernels keep statistics in it.
#include <cstdio>
#include <cstdlib>

class Frame {
 public:
  explicit Frame(size_t count) : pixels_(static_cast<unsigned*>(std::aligned_alloc(4096, 4096))) {
    for (size_t i = 0; i < count; ++i) pixels_[i] = 3 * i + 1;
    cudaHostRegister(pixels_, 4096, cudaHostRegisterPortable);
  }
  ~Frame() { cudaHostUnregister(pixels_), std::free(pixels_); }
  unsigned* data() const { return pixels_; }

 private:
  unsigned* pixels_;
};

__constant__ unsigned* background;
__global__ void brightest(const unsigned* __restrict__ const pixels, unsigned* __restrict__ result) {
  atomicMax_system(result, pixels[threadIdx.x]), atomicSub(result + 1, 1u), atomicOr_system(result + 2, 64u);
}
__global__ void rows(unsigned (*image)[4]) { image[1][threadIdx.x] += 100; }
__global__ void subtract(unsigned** table) { table[0][threadIdx.x] -= background[threadIdx.x]; }

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  Frame frame(64), statistics(3);
  const auto show = [](const char* what, const unsigned* cells) {
    cudaDeviceSynchronize();
    std::printf("%s: %u %u %u, error %d\n", what, cells[0], cells[1], cells[2], cudaGetLastError());
  };
  brightest<<<1, 64>>>(frame.data(), statistics.data()), show("statistics", statistics.data());
  rows<<<1, 4>>>(reinterpret_cast<unsigned(*)[4]>(frame.data())), show("rows", frame.data() + 4);
  unsigned* address = statistics.data();
  unsigned *both[] = {frame.data(), address}, **table;
  cudaMalloc(&table, sizeof both), cudaMemcpyAsync(table, both, sizeof both, cudaMemcpyHostToDevice);
  cudaMemcpyToSymbol(background, &address, sizeof address);
  subtract<<<1, 3>>>(table), show("through a table and a symbol", frame.data());
}
