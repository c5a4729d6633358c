// Where HIP differs from CUDA, and what ends a simulation.
#undef NDEBUG
#include <assert.h>
#include <hip/hip_runtime.h>

#include "cases.h"

template <class... Arguments>
void run(void (*kernel)(int*, Arguments...), int blocks, int threads, Arguments... arguments) {
  int* memory;
  OK(hipMalloc(&memory, 4096));
  OK(hipMemset(memory, 0, 4096));
  kernel<<<blocks, threads>>>(memory, arguments...);
  OK(hipDeviceSynchronize());
}

CASE(describe) {
  hipDeviceProp_t device;
  OK(hipGetDeviceProperties(&device, 0));
  printf("%s %d\n", device.gcnArchName, device.warpSize);
  exit(7);
}

CASE(last_error) {
  int device;
  HOLDS(hipSetDevice(5) == hipErrorInvalidDevice);
  OK(hipGetDevice(&device));
  // Through its address, since our headers give a plain call CUDA's answer.
  hipError_t (*volatile own_of_hip)() = hipGetLastError;
  printf("%s\n", hipGetErrorName(own_of_hip()));
}

__global__ void write_to(int*, int* address) { *address = 1; }
CASE(host_memory) { run(write_to, 1, 1, new int); }
CASE(null_pointer) { run(write_to, 1, 1, static_cast<int*>(nullptr)); }

__global__ void assert_small(int*) { assert(threadIdx.x < 3); }
CASE(failed_assertion) { run(assert_small, 1, 4); }

__global__ void divide(int* values) { values[0] = 7 / values[1]; }
CASE(division_by_zero) { run(divide, 1, 1); }

__global__ void wait_for(int* flags, unsigned writer) {
  const unsigned rank = blockIdx.x * blockDim.x + threadIdx.x;
  while (rank < writer && !atomicAdd(flags, 0)) {
  }
  __syncthreads();
  if (rank == writer) atomicExch(flags, 1);
}
CASE(lane_waits_for_lane) { run(wait_for, 1, 2, 1u); }
CASE(block_waits_for_one_that_cannot_begin) { run(wait_for, 100, 1024, 99 * 1024u); }

__global__ void wait_at_barriers(int* flags) {
  while (!*flags) __syncthreads();
}
CASE(wait_through_plain_reads) { run(wait_at_barriers, 2, 128); }

__global__ void count_attempts(int* flags) {
  while (!atomicAdd(flags, 0)) atomicAdd(flags + 1, 1);
}
CASE(wait_that_counts) { run(count_attempts, 1, 1); }

__global__ void use_assembly(int* out) { asm volatile("v_mov_b32 %0, 5" : "=v"(*out)); }
CASE(assembly) { run(use_assembly, 1, 1); }

__global__ void read_counter(int* out) { *out = __builtin_amdgcn_s_getpc(); }
CASE(instruction) { run(read_counter, 1, 1); }

CASE(module) {
  hipModule_t module;
  OK(hipModuleLoad(&module, "kernels.co"));
}
