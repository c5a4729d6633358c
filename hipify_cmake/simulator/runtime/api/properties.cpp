// What the GPU says of itself. As in HIP, a field that is not set here reads as 0.
#include <cstring>

#include "core/calls.h"
#include "core/gpu.h"

namespace simulator {
namespace {
constexpr int kTextureSide = 16384, kTextureDepth = 8192, kCacheBytes = 8 << 20;
constexpr char kUuid[] = "hipify-simulator";

void set_limits(hipDeviceProp_t& device) {
  device.totalGlobalMem = Gpu::kMemoryBytes;
  device.totalConstMem = device.memPitch = INT32_MAX;
  device.sharedMemPerBlock = device.maxSharedMemoryPerMultiProcessor = gpu().shared_bytes;
  device.regsPerBlock = 65536;
  device.warpSize = gpu().lanes;
  device.multiProcessorCount = Gpu::kComputeUnits;
  device.maxThreadsPerMultiProcessor = Gpu::kThreadsPerUnit;
  device.maxThreadsPerBlock = Gpu::kThreadsPerBlock;
  for (int axis = 0; axis < 3; ++axis) {
    device.maxThreadsDim[axis] = Gpu::kThreadsPerBlock;
    device.maxGridSize[axis] = axis == 0 || kRelease < 600 ? INT32_MAX : 65536;
  }
  device.clockRate = device.clockInstructionRate = device.memoryClockRate = Gpu::kClockKilohertz;
  device.memoryBusWidth = 4096;
  device.l2CacheSize = kCacheBytes;
  device.textureAlignment = device.texturePitchAlignment = Gpu::kAlignment;
  if (!gpu().has_textures) return;
  device.maxTexture1DLinear = INT32_MAX;
  device.maxTexture1D = device.maxTexture2D[0] = device.maxTexture2D[1] = kTextureSide;
  device.maxTexture3D[0] = device.maxTexture3D[1] = kTextureSide;
  device.maxTexture3D[2] = kTextureDepth;
}

void set_features(hipDeviceProp_t& device) {
  device.concurrentKernels = device.canMapHostMemory = device.isLargeBar = 1;
  device.cooperativeLaunch = device.managedMemory = device.concurrentManagedAccess = 1;
  auto& has = device.arch;
  has.hasGlobalInt32Atomics = has.hasGlobalFloatAtomicExch = has.hasGlobalInt64Atomics = has.hasFloatAtomicAdd = 1;
  has.hasSharedInt32Atomics = has.hasSharedFloatAtomicExch = has.hasSharedInt64Atomics = 1;
  has.hasDoubles = has.hasWarpVote = has.hasWarpBallot = has.hasWarpShuffle = 1;
  has.hasThreadFenceSystem = has.has3dGrid = 1;
}

#if HIP_VERSION_MAJOR >= 6
void set_fields_of_rocm_6(hipDeviceProp_t& device) {
  memcpy(device.uuid.bytes, kUuid, sizeof device.uuid.bytes);
  device.sharedMemPerBlockOptin = device.sharedMemPerMultiprocessor = gpu().shared_bytes;
  device.regsPerMultiprocessor = device.regsPerBlock;
  device.maxBlocksPerMultiProcessor = Gpu::kThreadsPerUnit / Gpu::kThreadsPerBlock;
  device.persistingL2CacheMaxSize = kCacheBytes;
  device.asyncEngineCount = 8;
  device.deviceOverlap = device.streamPrioritiesSupported = device.hostRegisterSupported = 1;
  device.hostNativeAtomicSupported = device.memoryPoolsSupported = device.ipcEventSupported = 1;
  device.globalL1CacheSupported = device.localL1CacheSupported = 1;
  device.surfaceAlignment = Gpu::kAlignment;
  device.maxTexture1DMipmap = device.maxTexture1DLinear;
  device.maxSurface1D = device.maxTexture1D;
  memcpy(device.maxSurface2D, device.maxTexture2D, sizeof device.maxSurface2D);
  for (int* sizes : {device.maxSurface3D, device.maxTexture2DLayered, device.maxSurface2DLayered})
    memcpy(sizes, device.maxTexture3D, sizeof device.maxTexture3D);
  for (int* sizes : {device.maxTexture1DLayered, device.maxSurface1DLayered})
    memcpy(sizes, device.maxTexture3D + 1, 2 * sizeof(int));
}
#endif

hipDeviceProp_t properties() {
  hipDeviceProp_t device = {};
  snprintf(device.name, sizeof device.name, "Simulated AMD %s", gpu().architecture.c_str());
  snprintf(device.gcnArchName, sizeof device.gcnArchName, "%s", gpu().target.c_str());
  device.major = gpu().major;
  device.minor = gpu().minor;
  device.pciBusID = 1;
  set_limits(device);
  set_features(device);
#if HIP_VERSION_MAJOR >= 6
  set_fields_of_rocm_6(device);
#else
  device.gcnArch = atoi(gpu().architecture.c_str() + strlen("gfx"));
#endif
  return device;
}

// HIP refuses the attributes that it does not list, though its header names them.
int attribute_of(const hipDeviceProp_t& device, hipDeviceAttribute_t attribute) {
#define ANSWER(name, value) \
  case hipDeviceAttribute##name: return value;
  switch (attribute) {
    ANSWER(AsicRevision, device.asicRevision)
    ANSWER(CanMapHostMemory, device.canMapHostMemory)
    ANSWER(CanUseStreamWaitValue, true)
    ANSWER(ClockRate, device.clockRate)
    ANSWER(ComputeCapabilityMajor, device.major)
    ANSWER(ComputeCapabilityMinor, device.minor)
    ANSWER(ComputeMode, device.computeMode)
    ANSWER(ConcurrentKernels, device.concurrentKernels)
    ANSWER(ConcurrentManagedAccess, device.concurrentManagedAccess)
    ANSWER(CooperativeLaunch, device.cooperativeLaunch)
    ANSWER(CooperativeMultiDeviceLaunch, device.cooperativeMultiDeviceLaunch)
    ANSWER(CooperativeMultiDeviceUnmatchedBlockDim, device.cooperativeMultiDeviceUnmatchedBlockDim)
    ANSWER(CooperativeMultiDeviceUnmatchedFunc, device.cooperativeMultiDeviceUnmatchedFunc)
    ANSWER(CooperativeMultiDeviceUnmatchedGridDim, device.cooperativeMultiDeviceUnmatchedGridDim)
    ANSWER(CooperativeMultiDeviceUnmatchedSharedMem, device.cooperativeMultiDeviceUnmatchedSharedMem)
    ANSWER(DirectManagedMemAccessFromHost, device.directManagedMemAccessFromHost)
    ANSWER(EccEnabled, device.ECCEnabled)
    ANSWER(FineGrainSupport, true)
    ANSWER(ImageSupport, gpu().has_textures)
    ANSWER(Integrated, device.integrated)
    ANSWER(IsMultiGpuBoard, device.isMultiGpuBoard)
    ANSWER(KernelExecTimeout, device.kernelExecTimeoutEnabled)
    ANSWER(L2CacheSize, device.l2CacheSize)
    ANSWER(ManagedMemory, device.managedMemory)
    ANSWER(MaxBlockDimX, device.maxThreadsDim[0])
    ANSWER(MaxBlockDimY, device.maxThreadsDim[1])
    ANSWER(MaxBlockDimZ, device.maxThreadsDim[2])
    ANSWER(MaxGridDimX, device.maxGridSize[0])
    ANSWER(MaxGridDimY, device.maxGridSize[1])
    ANSWER(MaxGridDimZ, device.maxGridSize[2])
    ANSWER(MaxPitch, device.memPitch)
    ANSWER(MaxRegistersPerBlock, device.regsPerBlock)
    ANSWER(MaxSharedMemoryPerBlock, device.sharedMemPerBlock)
    ANSWER(MaxSharedMemoryPerMultiprocessor, device.maxSharedMemoryPerMultiProcessor)
    ANSWER(MaxTexture1DWidth, device.maxTexture1D)
    ANSWER(MaxTexture2DHeight, device.maxTexture2D[1])
    ANSWER(MaxTexture2DWidth, device.maxTexture2D[0])
    ANSWER(MaxTexture3DDepth, device.maxTexture3D[2])
    ANSWER(MaxTexture3DHeight, device.maxTexture3D[1])
    ANSWER(MaxTexture3DWidth, device.maxTexture3D[0])
    ANSWER(MaxThreadsPerBlock, device.maxThreadsPerBlock)
    ANSWER(MaxThreadsPerMultiProcessor, device.maxThreadsPerMultiProcessor)
    ANSWER(MemoryBusWidth, device.memoryBusWidth)
    ANSWER(MemoryClockRate, device.memoryClockRate)
    ANSWER(MemoryPoolsSupported, true)
    ANSWER(MultiprocessorCount, device.multiProcessorCount)
    ANSWER(PageableMemoryAccess, device.pageableMemoryAccess)
    ANSWER(PageableMemoryAccessUsesHostPageTables, device.pageableMemoryAccessUsesHostPageTables)
    ANSWER(PciBusId, device.pciBusID)
    ANSWER(PciDeviceId, device.pciDeviceID)
    ANSWER(PhysicalMultiProcessorCount, device.multiProcessorCount)
    ANSWER(TextureAlignment, device.textureAlignment)
    ANSWER(TexturePitchAlignment, device.texturePitchAlignment)
    ANSWER(TotalConstantMemory, device.totalConstMem)
    ANSWER(UnifiedAddressing, true)  // Though the property reads as 0.
    ANSWER(VirtualMemoryManagementSupported, true)
    ANSWER(WallClockRate, Gpu::kWallClockKilohertz)
    ANSWER(WarpSize, device.warpSize)
#if HIP_VERSION_MAJOR >= 6
    ANSWER(AccessPolicyMaxWindowSize, device.accessPolicyMaxWindowSize)
    ANSWER(AsyncEngineCount, device.asyncEngineCount)
    ANSWER(CanUseHostPointerForRegisteredMem, device.canUseHostPointerForRegisteredMem)
    ANSWER(ComputePreemptionSupported, device.computePreemptionSupported)
    ANSWER(DeviceOverlap, device.deviceOverlap)
    ANSWER(GlobalL1CacheSupported, device.globalL1CacheSupported)
    ANSWER(HostNativeAtomicSupported, device.hostNativeAtomicSupported)
    ANSWER(HostRegisterSupported, device.hostRegisterSupported)
    ANSWER(IsLargeBar, device.isLargeBar)
    ANSWER(LocalL1CacheSupported, device.localL1CacheSupported)
    ANSWER(LuidDeviceNodeMask, device.luidDeviceNodeMask)
    ANSWER(MaxBlocksPerMultiProcessor, device.maxBlocksPerMultiProcessor)
    ANSWER(MaxRegistersPerMultiprocessor, device.regsPerMultiprocessor)
    ANSWER(MaxSurface1D, device.maxSurface1D)
    ANSWER(MaxTexture1DLinear, device.maxTexture1DLinear)
    ANSWER(MaxTexture1DMipmap, device.maxTexture1DMipmap)
    ANSWER(MaxTextureCubemap, device.maxTextureCubemap)
    ANSWER(MultiGpuBoardGroupID, device.multiGpuBoardGroupID)
    ANSWER(PciDomainID, device.pciDomainID)
    ANSWER(PersistingL2CacheMaxSize, device.persistingL2CacheMaxSize)
    ANSWER(ReservedSharedMemPerBlock, device.reservedSharedMemPerBlock)
    ANSWER(SharedMemPerBlockOptin, device.sharedMemPerBlockOptin)
    ANSWER(SharedMemPerMultiprocessor, device.sharedMemPerMultiprocessor)
    ANSWER(StreamPrioritiesSupported, device.streamPrioritiesSupported)
    ANSWER(SurfaceAlignment, device.surfaceAlignment)
    ANSWER(TotalGlobalMem, INT32_MAX)
#endif
#if HIP_VERSION >= 60400000
    ANSWER(MemoryPoolSupportedHandleTypes, device.memoryPoolSupportedHandleTypes)
#endif
#if HIP_VERSION_MAJOR >= 7
    ANSWER(NumberOfXccs, 1)
#endif
    default: throw Refusal{hipErrorInvalidValue};
  }
#undef ANSWER
}
}  // namespace

EXPORT hipError_t hipGetDeviceProperties(hipDeviceProp_t* result, int device) {
  return call([&] {
    require(result);
    require_device(device);
    *result = properties();
  });
}

EXPORT hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
  return call([&] {
    require(value);
    require_device(device);
    *value = attribute_of(properties(), attribute);
  });
}

EXPORT hipError_t hipDeviceGetName(char* name, int length, hipDevice_t device) {
  return call([&] {
    require_device(device);
    require(name && length > 0);
    snprintf(name, length, "%s", properties().name);
  });
}

EXPORT hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  return call([&] {
    require_device(device);
    out(major) = gpu().major;
    out(minor) = gpu().minor;
  });
}

EXPORT hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device) {
  return call([&] {
    require_device(device);
    out(bytes) = Gpu::kMemoryBytes;
  });
}

EXPORT hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) {
  return call([&] {
    require_device(device);
    memcpy(out(uuid).bytes, kUuid, sizeof uuid->bytes);
  });
}

EXPORT hipError_t hipDeviceGetByPCIBusId(int* device, const char* text) {
  return call([&] {
    int domain, bus, slot;
    require(text && sscanf(text, "%x:%x:%x", &domain, &bus, &slot) == 3);
    require(domain == 0 && bus == properties().pciBusID && slot == 0);
    out(device) = 0;
  });
}

EXPORT hipError_t hipDeviceGetPCIBusId(char* text, int length, int device) {
  return call([&] {
    require_device(device);
    require(text && length > 0 && snprintf(text, length, "0000:%02x:00.0", properties().pciBusID) < length);
  });
}
}  // namespace simulator
