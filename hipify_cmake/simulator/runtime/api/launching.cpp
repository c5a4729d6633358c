// Launches, and questions about kernels.
#include <algorithm>

#include "core/gpu.h"
#include "core/streams.h"
#include "core/units.h"

namespace simulator {
namespace {
struct CallConfiguration {
  dim3 grid, block;
  size_t shared_bytes;
  hipStream_t stream;
};

// The arguments of one launch may make another.
std::vector<CallConfiguration>& call_configurations() {
  thread_local auto& stack = *new std::vector<CallConfiguration>;
  return stack;
}

struct DynamicSharedLimits : std::unordered_map<const void*, int> {};

void require_cache_preference(hipFuncCache_t preference) { require(unsigned(preference) <= hipFuncCachePreferEqual); }
}  // namespace

EXPORT hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes, hipStream_t stream) {
  call_configurations().push_back({grid, block, shared_bytes, stream});
  return conclude_call(hipSuccess);
}

EXPORT hipError_t __hipPopCallConfiguration(dim3* grid, dim3* block, size_t* shared_bytes, hipStream_t* stream) {
  if (call_configurations().empty()) return conclude_call(hipErrorMissingConfiguration);
  const CallConfiguration last = call_configurations().back();
  call_configurations().pop_back();
  *grid = last.grid;
  *block = last.block;
  *shared_bytes = last.shared_bytes;
  *stream = last.stream;
  return conclude_call(hipSuccess);
}

EXPORT hipError_t hipLaunchKernel(const void* function, dim3 grid, dim3 block, void** arguments, size_t shared_bytes,
                                  hipStream_t stream) {
  return call([&] { stream_of(stream).submit(checked_launch(function, grid, block, arguments, shared_bytes)); });
}

EXPORT hipError_t hipLaunchCooperativeKernel(const void* function, dim3 grid, dim3 block, void** arguments,
                                             unsigned shared_bytes, hipStream_t stream) {
  return call([&] { stream_of(stream).submit(checked_launch(function, grid, block, arguments, shared_bytes, true)); });
}

EXPORT hipError_t hipExtLaunchKernel(const void* function, dim3 grid, dim3 block, void** arguments, size_t shared_bytes,
                                     hipStream_t handle, hipEvent_t before, hipEvent_t after, int) {
  return call([&] {
    const Launch launch = checked_launch(function, grid, block, arguments, shared_bytes);
    Stream& stream = stream_of(handle);
    if (before) stream.submit(EventRecord{Events::at(before)});
    stream.submit(launch);
    if (after) stream.submit(EventRecord{Events::at(after)});
  });
}

#if HIP_VERSION_MAJOR >= 7
EXPORT hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* launch, const void* function, void** arguments) {
  return call([&] {
    require(launch, hipErrorInvalidConfiguration);
    bool is_cooperative = false;
    for (unsigned index = 0; index < launch->numAttrs; ++index) {
      const hipLaunchAttribute& attribute = launch->attrs[index];
      if (attribute.id != hipLaunchAttributeCooperative)
        stop_unmodelled(formatted("the attribute %d of hipLaunchKernelExC", attribute.id));
      is_cooperative = attribute.val.cooperative;
    }
    stream_of(launch->stream)
        .submit(checked_launch(function, launch->gridDim, launch->blockDim, arguments, launch->dynamicSmemBytes,
                               is_cooperative));
  });
}
#endif

EXPORT const char* hipKernelNameRefByPtr(const void* function, hipStream_t) { return mangled_name_of_kernel(function); }

EXPORT hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* function) {
  return call([&] {
    hipFuncAttributes& result = out(attributes);
    const Kernel& kernel = kernel_of(function);
    result = {};
    result.binaryVersion = gpu().major * 10 + gpu().minor;
    result.ptxVersion = kRelease >= 600 ? result.binaryVersion : 30;
    result.sharedSizeBytes = kernel.shared_bytes;
    result.localSizeBytes = kernel.private_bytes;
    result.maxThreadsPerBlock = kernel.most_threads;
    result.numRegs = kernel.registers;
    result.maxDynamicSharedSizeBytes =
        global<DynamicSharedLimits>().try_emplace(function, gpu().shared_bytes - kernel.shared_bytes).first->second;
  });
}

// HIP only notes the limit. No launch is held to it.
EXPORT hipError_t hipFuncSetAttribute(const void* function, hipFuncAttribute attribute, int value) {
  return call([&] {
    if (kRelease < 600) return;
    const Kernel& kernel = kernel_of(function);
    require(unsigned(attribute) <= hipFuncAttributeMax);
    if (attribute == hipFuncAttributePreferredSharedMemoryCarveout) require(value >= -1 && value <= 100);
    if (attribute != hipFuncAttributeMaxDynamicSharedMemorySize) return;
    require(value >= 0 && size_t(value) <= gpu().shared_bytes - kernel.shared_bytes);
    global<DynamicSharedLimits>()[function] = value;
  });
}

EXPORT hipError_t hipFuncSetCacheConfig(const void* function, hipFuncCache_t preference) {
  return call([&] {
    require(function, hipErrorInvalidDeviceFunction);
    require_cache_preference(preference);
  });
}

EXPORT hipError_t hipDeviceSetCacheConfig(hipFuncCache_t preference) {
  return call([&] { require_cache_preference(preference); });
}
EXPORT hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* preference) {
  return call([&] { out(preference) = hipFuncCachePreferNone; });
}
EXPORT hipError_t hipFuncSetSharedMemConfig(const void* function, hipSharedMemConfig) {
  return call([&] { require(function, hipErrorInvalidDeviceFunction); });
}
EXPORT hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig banks) {
  return call([&] { require(unsigned(banks) <= hipSharedMemBankSizeEightByte); });
}
EXPORT hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* banks) {
  return call([&] { out(banks) = hipSharedMemBankSizeFourByte; });
}

EXPORT hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* function, int threads,
                                                               size_t shared_bytes) {
  return call([&] {
    const Kernel& kernel = kernel_of(function);
    require(threads > 0);
    out(blocks) = blocks_per_unit(kernel, threads, shared_bytes);
  });
}

EXPORT hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* function, int threads,
                                                                        size_t shared_bytes, unsigned) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, threads, shared_bytes);
}

// Like HIP's, this does not look at the kernel's launch bounds.
EXPORT hipError_t hipOccupancyMaxPotentialBlockSize(int* blocks, int* threads, const void* function,
                                                    size_t shared_bytes, int most_threads) {
  return call([&] {
    const Kernel& kernel = kernel_of(function);
    if (most_threads <= 0 || most_threads > Gpu::kThreadsPerBlock) most_threads = Gpu::kThreadsPerBlock;
    out(threads) = std::min<int>(threads_per_unit(kernel), round_up(most_threads, kernel.lanes));
    out(blocks) = Gpu::kComputeUnits * blocks_per_unit(kernel, *threads, shared_bytes);
  });
}
}  // namespace simulator
