// The driver's functions, found by their names so that the program need not link the driver.
#include <cuda.h>
#include <cuda_runtime.h>

#include "cases.h"

template <class Function>
bool find(const char* name, Function** function) {
  cudaDriverEntryPointQueryResult result;
  OK(cudaGetDriverEntryPointByVersion(name, reinterpret_cast<void**>(function), 12000, cudaEnableDefault, &result));
  HOLDS(result == (*function ? cudaDriverEntryPointSuccess : cudaDriverEntryPointSymbolNotFound));
  return *function;
}

CASE(found_functions_work) {
  CUresult (*allocate)(CUdeviceptr*, size_t);
  CUresult (*fill)(CUdeviceptr, unsigned, size_t);
  CUresult (*copy)(void*, CUdeviceptr, size_t);
  OK(cudaFree(nullptr));
  HOLDS(find("cuMemAlloc", &allocate) && find("cuMemsetD32", &fill));
  OK(cuGetProcAddress("cuMemcpyDtoH", reinterpret_cast<void**>(&copy), 12000, 0, nullptr));

  int words[2] = {};
  CUdeviceptr memory;
  OK(allocate(&memory, sizeof words));
  OK(fill(memory, 1234567, 2));
  OK(copy(words, memory, sizeof words));
  HOLDS(words[1] == 1234567);
}

// The macro gets the translated name.
#define FIND(name, function) find(#name, function)

CASE(a_found_function_is_adapted) {
  CUresult (*attribute)(int*, CUdevice_attribute, CUdevice);
  int lanes = 0;
  OK(cudaFree(nullptr));
  HOLDS(FIND(cuDeviceGetAttribute, &attribute));
  OK(attribute(&lanes, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0));
  HOLDS(lanes == 32);
}

CASE(an_unknown_name) {
  CUresult (*function)();
  HOLDS(!find("cuFromALaterRelease", &function));
}
