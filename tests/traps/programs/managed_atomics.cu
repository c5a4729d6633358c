// The integer atomics that PCIe does not carry, on managed, pinned and shared memory.
#include <cstdio>

struct Cells {
  int lowest, highest;
  unsigned all, any, odd, up, down, counted;
  long long wide;
  unsigned long long bits;
};

__device__ void touch(Cells* c, int t) {
  atomicMin(&c->lowest, 50 - t), atomicMax(&c->highest, t * 3);
  atomicAnd(&c->all, ~(1u << t % 7)), atomicOr(&c->any, 1u << t % 5), atomicXor(&c->odd, unsigned(t * t));
  atomicInc(&c->up, 9u), atomicDec(&c->down, 6u), atomicInc(&c->counted, ~0u);
  atomicMin(&c->wide, -(1ll << 33) - t), atomicOr(&c->bits, 1ull << t % 40);
}
__global__ void in_place(Cells* cells) { touch(cells, threadIdx.x); }
__global__ void in_shared(Cells* cells) {
  __shared__ Cells own;
  if (threadIdx.x == 0) own = *cells;
  __syncthreads();
  touch(&own, threadIdx.x);
  __syncthreads();
  if (threadIdx.x == 0) *cells = own;
}

void show(const char* what, void (*kernel)(Cells*), Cells* c) {
  *c = {1000, -1000, ~0u, 0, 0, 0, 0, 0, 0, 0};
  kernel<<<1, 99>>>(c), cudaDeviceSynchronize();
  std::printf("%s: %d %d %x %x %x %u %u %u %lld %llx\n", what, c->lowest, c->highest, c->all, c->any, c->odd, c->up,
              c->down, c->counted, c->wide, c->bits);
}

int main() {
  Cells *managed, *pinned;
  cudaMallocManaged(&managed, sizeof(Cells)), cudaMallocHost(&pinned, sizeof(Cells));
  show("managed", in_place, managed), show("pinned", in_place, pinned), show("shared", in_shared, managed);
}
