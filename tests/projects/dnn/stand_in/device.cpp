#include <algorithm>
#include <cstring>
#include <map>

#include "stand_in.h"

namespace {
struct Allocation {
  size_t bytes;
  bool temporary;
};
std::map<const char*, Allocation> allocations;
const hipStream_t createdStream = reinterpret_cast<hipStream_t>(0x5000);
hipStream_t handleStream;
miopenHandle theHandle;

// New memory reads as NaN.
hipError_t allocate(void** pointer, size_t bytes, bool temporary) {
  *pointer = bytes ? std::memset(std::malloc(bytes), 0xff, bytes) : nullptr;
  if (bytes) allocations[static_cast<char*>(*pointer)] = {bytes, temporary};
  return hipSuccess;
}

template <class Element>
hipError_t fill(void* pointer, Element value, size_t count, hipStream_t stream) {
  EXPECT(stream == createdStream && origin(pointer, count * sizeof value));
  std::fill_n(static_cast<Element*>(pointer), count, value);
  return hipSuccess;
}
}  // namespace

void trace(const char* function, const std::string& details) {
  if (std::getenv("TRACE")) std::printf("  %s%s\n", function, details.c_str());
}

const char* origin(const void* pointer, size_t bytes) {
  const char* start = static_cast<const char*>(pointer);
  auto found = allocations.upper_bound(start);
  EXPECT(found != allocations.begin());
  --found;
  EXPECT(start + bytes <= found->first + found->second.bytes);
  return found->second.temporary ? "temporary" : "given";
}

hipError_t hipMalloc(void** pointer, size_t bytes) { return allocate(pointer, bytes, false); }

hipError_t hipFree(void* pointer) {
  EXPECT(!pointer || allocations.erase(static_cast<char*>(pointer)));
  std::free(pointer);
  return hipSuccess;
}

hipError_t hipMallocAsync(void** pointer, size_t bytes, hipStream_t stream) {
  EXPECT(stream == createdStream);
  return allocate(pointer, bytes, true);
}

hipError_t hipFreeAsync(void* pointer, hipStream_t stream) {
  EXPECT(stream == createdStream);
  return hipFree(pointer);
}

hipError_t hipMemcpy(void* target, const void* source, size_t bytes, hipMemcpyKind) {
  std::memcpy(target, source, bytes);
  return hipSuccess;
}

hipError_t hipMemsetD32Async(hipDeviceptr_t pointer, int value, size_t count, hipStream_t stream) {
  return fill(pointer, value, count, stream);
}

hipError_t hipMemsetD16Async(hipDeviceptr_t pointer, unsigned short value, size_t count, hipStream_t stream) {
  return fill(pointer, value, count, stream);
}

hipError_t hipGetDevice(int* device) { return *device = 0, hipSuccess; }
hipError_t hipStreamCreate(hipStream_t* stream) { return *stream = createdStream, hipSuccess; }

miopenStatus_t miopenCreate(miopenHandle_t* handle) { return *handle = &theHandle, miopenStatusSuccess; }
miopenStatus_t miopenSetStream(miopenHandle_t, hipStream_t stream) {
  return handleStream = stream, miopenStatusSuccess;
}
miopenStatus_t miopenGetStream(miopenHandle_t, hipStream_t* stream) {
  return *stream = handleStream, miopenStatusSuccess;
}

miopenStatus_t miopenDestroy(miopenHandle_t) {
  EXPECT(allocations.empty());
  return miopenStatusSuccess;
}
