// The compute capability that translated code reads is its __CUDA_ARCH__, so that the host never picks a kernel
// whose body was compiled out. HIP gives the GPU's generation in its place.
#ifndef HIPIFY_ANSWERS_CAPABILITY_H
#define HIPIFY_ANSWERS_CAPABILITY_H

#include <hipify/runtime/macros.h>

#define HIPIFY_EMULATED_MAJOR (HIPIFY_EMULATED_ARCH / 100)
#define HIPIFY_EMULATED_MINOR (HIPIFY_EMULATED_ARCH % 100 / 10)

// A compute unit has 16 barriers, one for each block. HIP counts only blocks of the greatest size, and says 2.
enum { hipifyBlocksPerUnit = 16 };

// HIP leaves it out. A rough figure: GPUs of 64 lanes are mostly built for doubles, and the others are not.
static inline int hipifyDoubleRatio(const hipDeviceProp_t* properties) { return properties->warpSize == 64 ? 2 : 32; }

static inline hipError_t hipify_hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  const hipError_t status = hipGetDeviceProperties(properties, device);
  if (status != hipSuccess) return status;
  properties->major = HIPIFY_EMULATED_MAJOR;
  properties->minor = HIPIFY_EMULATED_MINOR;
  properties->maxGridSize[1] = properties->maxGridSize[2] = 65535;  // CUDA's limits, which HIP overstates.
#if HIP_VERSION_MAJOR >= 6
  // These disagree with HIP's own attributes, or mean something else there.
  properties->maxBlocksPerMultiProcessor = hipifyBlocksPerUnit;
  properties->sharedMemPerBlockOptin = properties->sharedMemPerBlock;
  properties->sharedMemPerMultiprocessor = properties->maxSharedMemoryPerMultiProcessor;
  properties->singleToDoublePrecisionPerfRatio = hipifyDoubleRatio(properties);
  properties->unifiedAddressing = 1;
#endif
  return status;
}

static inline hipError_t hipify_hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device) {
  const hipError_t status = hipDeviceComputeCapability(major, minor, device);
  if (status == hipSuccess) *major = HIPIFY_EMULATED_MAJOR, *minor = HIPIFY_EMULATED_MINOR;
  return status;
}

static inline hipError_t hipify_hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel) {
  const hipError_t status = hipFuncGetAttributes(attributes, kernel);
  if (status == hipSuccess) attributes->ptxVersion = attributes->binaryVersion = HIPIFY_EMULATED_ARCH / 10;
  return status;
}

static inline hipError_t hipify_hipFuncGetAttribute(int* value, hipFunction_attribute attribute,
                                                    hipFunction_t function) {
  const hipError_t status = hipFuncGetAttribute(value, attribute, function);
  const int isVersion = attribute == HIP_FUNC_ATTRIBUTE_PTX_VERSION || attribute == HIP_FUNC_ATTRIBUTE_BINARY_VERSION;
  if (status == hipSuccess && isVersion) *value = HIPIFY_EMULATED_ARCH / 10;
  return status;
}

// A branch for HIP can read properties that translated code has filled in, and translated code those that PyTorch
// has. There, `properties->major` becomes `hipifyAmdNumbers(properties).major` or the same with hipifyCudaNumbers.
struct hipifyCapability {
  int major, minor;
};

// The name is "gfx", the major number, and one character each for the minor number and the stepping.
static inline struct hipifyCapability hipifyAmdNumbers(const hipDeviceProp_t* properties) {
  struct hipifyCapability numbers = {0, 0};
  const char* name = properties->gcnArchName;
  const size_t length = __builtin_strcspn(name, ":");
  size_t at;
  for (at = 3; at + 2 < length; ++at) numbers.major = numbers.major * 10 + (name[at] - '0');
  if (length > 5) numbers.minor = name[length - 2] - '0';
  return numbers;
}

static inline struct hipifyCapability hipifyCudaNumbers(const hipDeviceProp_t* properties) {
  const struct hipifyCapability numbers = {HIPIFY_EMULATED_MAJOR, HIPIFY_EMULATED_MINOR};
  return numbers;
}

#ifdef __cplusplus
extern "C++" {
template <class... Parameters>
static inline hipError_t hipify_hipFuncGetAttributes(hipFuncAttributes* attributes, void (*kernel)(Parameters...)) {
  return hipify_hipFuncGetAttributes(attributes, reinterpret_cast<const void*>(kernel));
}
}
#endif

#endif
