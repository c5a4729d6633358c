// Memory of every kind.
CASE(pinned_memory) {
  int *host, *device;
  OK(cudaHostAlloc(&host, sizeof(int), cudaHostAllocMapped));
  OK(cudaHostGetDevicePointer(&device, host, 0));
  *host = 4;
  append<<<1, 1>>>(device, 2);
  OK(cudaDeviceSynchronize());
  HOLDS(*host == 42);
  OK(cudaFreeHost(host));
}

CASE(registered_memory) {
  int *host = static_cast<int*>(aligned_alloc(4096, 4096)), *device;
  *host = 4;
  OK(cudaHostRegister(host, 4096, cudaHostRegisterMapped));
  OK(cudaHostGetDevicePointer(&device, host, 0));
  append<<<1, 1>>>(device, 2);
  OK(cudaDeviceSynchronize());
  HOLDS(*host == 42);
  OK(cudaHostUnregister(host));
}

__managed__ int managed_number = 7;
__global__ void add_managed(int* to) { *to += managed_number++; }

CASE(managed_memory) {
  int* value;
  OK(cudaMallocManaged(&value, sizeof(int)));
  *value = 30;
  add_managed<<<1, 1>>>(value);
  OK(cudaDeviceSynchronize());
  HOLDS(*value == 37 && managed_number == 8);
}

CASE(hints_for_managed_memory) {
  constexpr size_t kPart = 1 << 16;
  char* memory;
  int in_part, in_whole;
  OK(cudaMallocManaged(&memory, 2 * kPart));
  OK(cudaMemAdvise(memory, kPart, cudaMemAdviseSetPreferredLocation, cudaCpuDeviceId));
  OK(cudaMemRangeGetAttribute(&in_part, 4, cudaMemRangeAttributePreferredLocation, memory, kPart));
  OK(cudaMemRangeGetAttribute(&in_whole, 4, cudaMemRangeAttributePreferredLocation, memory, 2 * kPart));
  HOLDS(in_part == cudaCpuDeviceId && in_whole == cudaInvalidDeviceId);
}

__global__ void number_cells(char* rows, size_t pitch) {
  reinterpret_cast<int*>(rows + threadIdx.y * pitch)[threadIdx.x] = 10 * threadIdx.y + threadIdx.x;
}

CASE(pitched_memory) {
  char* rows;
  size_t pitch;
  int cells[3][5];
  OK(cudaMallocPitch(&rows, &pitch, sizeof cells[0], 3));
  number_cells<<<1, dim3(5, 3)>>>(rows, pitch);
  OK(cudaMemcpy2D(cells, sizeof cells[0], rows, pitch, sizeof cells[0], 3, cudaMemcpyDeviceToHost));
  HOLDS(cells[0][4] == 4 && cells[2][3] == 23);
}

CASE(stream_ordered_memory) {
  cudaStream_t stream;
  int *value, result;
  OK(cudaStreamCreate(&stream));
  OK(cudaMallocAsync(&value, sizeof(int), stream));
  OK(cudaMemsetAsync(value, 0, sizeof(int), stream));
  append<<<1, 1, 0, stream>>>(value, 5);
  OK(cudaMemcpyAsync(&result, value, sizeof(int), cudaMemcpyDeviceToHost, stream));
  OK(cudaFreeAsync(value, stream));
  OK(cudaStreamSynchronize(stream));
  HOLDS(result == 5);
}

__constant__ int weights[3];
__device__ int total = 100;
__global__ void add_weights() { atomicAdd(&total, weights[threadIdx.x]); }

CASE(symbols) {
  const int given[] = {1, 2, 3};
  int *address, result;
  OK(cudaMemcpyToSymbol(weights, given, sizeof given));
  add_weights<<<1, 3>>>();
  OK(cudaGetSymbolAddress(reinterpret_cast<void**>(&address), total));
  append<<<1, 1>>>(address, 9);
  OK(cudaMemcpyFromSymbol(&result, total, sizeof result));
  HOLDS(result == 1069);
}

__global__ void mirror_twice(int* out) {
  __shared__ int fixed[256];
  extern __shared__ int sized[];
  fixed[threadIdx.x] = blockIdx.x * 1000 + threadIdx.x;
  __syncthreads();
  sized[threadIdx.x] = fixed[255 - threadIdx.x] + 1;
  __syncthreads();
  out[blockIdx.x * 256 + threadIdx.x] = sized[255 - threadIdx.x];
}

CASE(shared_memory) {
  int* out = zeroed(3 * 256);
  mirror_twice<<<3, 256, 256 * sizeof(int)>>>(out);
  HOLDS(fetched(out) == 1 && fetched(out + 2 * 256 + 200) == 2201);
}

struct Shape {
  __device__ virtual ~Shape() {}
  __device__ virtual int area() const = 0;
};

struct Square : Shape {
  __device__ explicit Square(int side) : side(side) {}
  __device__ int area() const override { return side * side; }
  int side;
};

__global__ void make_shapes(Shape** shapes) { shapes[threadIdx.x] = new Square(threadIdx.x); }

__global__ void sum_areas(Shape** shapes, int* sum) {
  atomicAdd(sum, shapes[threadIdx.x]->area());
  delete shapes[threadIdx.x];
}

CASE(device_heap) {
  Shape** shapes = zeroed<Shape*>(4);
  int* sum = zeroed();
  make_shapes<<<1, 4>>>(shapes);
  sum_areas<<<1, 4>>>(shapes, sum);
  HOLDS(fetched(sum) == 14);
}

__global__ void read_texel(cudaTextureObject_t texture, float* out) { *out = tex2D<float>(texture, 1.5f, 7.5f); }

CASE(textures) {
  const float texels[2][2] = {{1, 2}, {3, 4}};
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  OK(cudaMallocArray(&resource.res.array.array, &format, 2, 2));
  OK(cudaMemcpy2DToArray(resource.res.array.array, 0, 0, texels, sizeof texels[0], sizeof texels[0], 2,
                         cudaMemcpyHostToDevice));
  cudaTextureDesc sampling = {};
  sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t texture;
  OK(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  float* out = zeroed<float>();
  read_texel<<<1, 1>>>(texture, out);
  HOLDS(fetched(out) == 4);
}
