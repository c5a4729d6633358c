// uint3, dim3 and the built-in indices convert to each other.
__device__ unsigned across(uint3 index) { return index.x; }
__device__ unsigned area(const dim3& size) { return size.x * size.y; }
__device__ uint3 own_block() { return blockIdx; }

__global__ void locate(unsigned* out) {
  auto next = threadIdx;
  ++next.x;
  const dim3 block = blockIdx;
  *out = across(threadIdx) + across(next) + area(threadIdx) + area(blockDim) + block.y + own_block().z;
}

unsigned round_trip(unsigned* out) {
  const uint3 size = make_uint3(2, 3, 4);
  const dim3 grid(size), block = size;
  if (out) locate<<<size, block>>>(out);
  const uint3 back = grid;
  return 100 * back.x + 10 * back.y + back.z;
}
