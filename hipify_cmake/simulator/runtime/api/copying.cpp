// Copies and fills.
#include "core/arrays.h"
#include "core/regions.h"
#include "core/streams.h"
#include "core/units.h"

namespace simulator {
namespace {
bool is_on_device(const Pitched& memory) {
  const Region* region = region_around(memory.start);
  return region && region->is_on_device();
}

// HIP returns at once from a copy within the device, and from a fill of it.
bool blocks_host(const Copy& copy) { return !is_on_device(copy.to) || !is_on_device(copy.from); }
bool blocks_host(const Fill& fill) { return !is_on_device(fill.to); }

// An asynchronous copy is not so for pageable memory, nor within the host.
bool blocks_host_though_asynchronous(const Copy& copy) {
  return !region_around(copy.to.start) || !region_around(copy.from.start) ||
         (!is_on_device(copy.to) && !is_on_device(copy.from));
}
bool blocks_host_though_asynchronous(const Fill&) { return false; }

template <class Make>
hipError_t synchronous(Make make_operation, hipStream_t handle = nullptr) {
  return call([&] {
    refuse_during_any_capture(hipErrorStreamCaptureImplicit);
    const auto operation = make_operation();
    Stream& stream = stream_of(handle);
    stream.submit(operation);
    if (blocks_host(operation)) wait_for(stream.last);
  });
}

template <class Make>
hipError_t asynchronous(hipStream_t handle, Make make_operation) {
  return call([&] {
    Stream& stream = stream_of(handle);
    const auto operation = make_operation();
    if (!operation.extent.width) return;
    stream.submit(operation);
    if (!stream.captured.is_active() && blocks_host_though_asynchronous(operation)) wait_for(stream.last);
  });
}

Pitched rows(const void* start, size_t pitch, size_t width) {
  require(width <= pitch, hipErrorInvalidPitchValue);
  return {static_cast<char*>(const_cast<void*>(start)), pitch};
}

Pitched rows(hipArray_const_t array, size_t x, size_t y, hipExtent extent) {
  return Arrays::at(array)->part({x, y, 0}, extent);
}

// These calls take an array as one row after the other.
char* place_in_array(hipArray_const_t array, size_t x, size_t y) { return rows(array, x, y, {0, 0, 0}).start; }

Copy copy_to_symbol(const void* symbol, const void* from, size_t size, size_t offset, hipMemcpyKind kind) {
  require(kind != hipMemcpyHostToHost && kind != hipMemcpyDeviceToHost, hipErrorInvalidMemcpyDirection);
  return checked_copy(place_in_symbol(symbol, size, offset), from, size, kind);
}

Copy copy_from_symbol(void* to, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind) {
  require(kind != hipMemcpyHostToHost && kind != hipMemcpyHostToDevice, hipErrorInvalidMemcpyDirection);
  return checked_copy(to, place_in_symbol(symbol, size, offset), size, kind);
}

Fill fill_elements(void* to, uint32_t value, size_t count, unsigned element_size) {
  return checked_fill({static_cast<char*>(to)}, {count * element_size, 1, 1}, value, element_size);
}

Fill fill_box(hipPitchedPtr to, int value, hipExtent extent) {
  require(extent.width <= to.pitch);
  return checked_fill({static_cast<char*>(to.ptr), to.pitch, to.pitch * to.ysize}, extent, value);
}

#if HIP_VERSION >= 70100000
Copy copy_between_peers(const hipMemcpy3DPeerParms& copy) {
  require_device(copy.srcDevice | copy.dstDevice);
  return checked_copy({copy.srcArray, copy.srcPos, copy.srcPtr, copy.dstArray, copy.dstPos, copy.dstPtr, copy.extent,
                       hipMemcpyDeviceToDevice});
}
#endif

using HostSource = decltype(parameter<1>(hipMemcpyHtoD));
}  // namespace

// Defines a call and its form with Async, which takes a stream as well.
#define LIST(...) __VA_ARGS__
#define WITH_ASYNC(name, parameters, ...)                              \
  EXPORT hipError_t name(LIST parameters) {                            \
    return synchronous([&] { return __VA_ARGS__; });                   \
  }                                                                    \
  EXPORT hipError_t name##Async(LIST parameters, hipStream_t stream) { \
    return asynchronous(stream, [&] { return __VA_ARGS__; });          \
  }

WITH_ASYNC(hipMemcpy, (void* to, const void* from, size_t size, hipMemcpyKind kind), checked_copy(to, from, size, kind))
WITH_ASYNC(hipMemcpyHtoD, (hipDeviceptr_t to, HostSource from, size_t size),
           checked_copy(to, from, size, hipMemcpyHostToDevice))
WITH_ASYNC(hipMemcpyDtoH, (void* to, hipDeviceptr_t from, size_t size),
           checked_copy(to, from, size, hipMemcpyDeviceToHost))
WITH_ASYNC(hipMemcpyDtoD, (hipDeviceptr_t to, hipDeviceptr_t from, size_t size),
           checked_copy(to, from, size, hipMemcpyDeviceToDevice))
WITH_ASYNC(hipMemcpyPeer, (void* to, int to_device, const void* from, int from_device, size_t size),
           require_device(to_device | from_device), checked_copy(to, from, size, hipMemcpyDeviceToDevice))
WITH_ASYNC(hipMemcpyToSymbol, (const void* symbol, const void* from, size_t size, size_t offset, hipMemcpyKind kind),
           copy_to_symbol(symbol, from, size, offset, kind))
WITH_ASYNC(hipMemcpyFromSymbol, (void* to, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind),
           copy_from_symbol(to, symbol, size, offset, kind))
WITH_ASYNC(hipMemcpy2D,
           (void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t width, size_t height,
            hipMemcpyKind kind),
           checked_copy(rows(to, to_pitch, width), rows(from, from_pitch, width), {width, height, 1}, kind))
WITH_ASYNC(hipMemcpy2DToArray,
           (hipArray_t to, size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height,
            hipMemcpyKind kind),
           checked_copy(rows(to, x, y, {width, height, 1}), rows(from, pitch, width), {width, height, 1}, kind))
WITH_ASYNC(hipMemcpy2DFromArray,
           (void* to, size_t pitch, hipArray_const_t from, size_t x, size_t y, size_t width, size_t height,
            hipMemcpyKind kind),
           checked_copy(rows(to, pitch, width), rows(from, x, y, {width, height, 1}), {width, height, 1}, kind))
WITH_ASYNC(hipMemcpy3D, (const hipMemcpy3DParms* copy), checked_copy(out(copy)))

WITH_ASYNC(hipMemset, (void* to, int value, size_t size), fill_elements(to, value, size, 1))
WITH_ASYNC(hipMemsetD8, (hipDeviceptr_t to, unsigned char value, size_t count), fill_elements(to, value, count, 1))
WITH_ASYNC(hipMemsetD16, (hipDeviceptr_t to, unsigned short value, size_t count), fill_elements(to, value, count, 2))
WITH_ASYNC(hipMemsetD32, (hipDeviceptr_t to, int value, size_t count), fill_elements(to, value, count, 4))
WITH_ASYNC(hipMemset2D, (void* to, size_t pitch, int value, size_t width, size_t height),
           fill_box({to, pitch}, value, {width, height, 1}))
WITH_ASYNC(hipMemset3D, (hipPitchedPtr to, int value, hipExtent extent), fill_box(to, value, extent))
#if HIP_VERSION >= 70100000
WITH_ASYNC(hipMemcpy3DPeer, (hipMemcpy3DPeerParms * copy), copy_between_peers(out(copy)))
#endif
#undef WITH_ASYNC
#undef LIST

EXPORT hipError_t hipMemcpyWithStream(void* to, const void* from, size_t size, hipMemcpyKind kind, hipStream_t stream) {
  return synchronous([&] { return checked_copy(to, from, size, kind); }, stream);
}

EXPORT hipError_t hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void* from, size_t size,
                                   hipMemcpyKind kind) {
  return synchronous([&] { return checked_copy(place_in_array(to, x, y), from, size, kind); });
}

EXPORT hipError_t hipMemcpyFromArray(void* to, hipArray_const_t from, size_t x, size_t y, size_t size,
                                     hipMemcpyKind kind) {
  return synchronous([&] { return checked_copy(to, place_in_array(from, x, y), size, kind); });
}

EXPORT hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from, size_t from_x,
                                          size_t from_y, size_t width, size_t height, hipMemcpyKind kind) {
  const hipExtent extent{width, height, 1};
  return synchronous(
      [&] { return checked_copy(rows(to, to_x, to_y, extent), rows(from, from_x, from_y, extent), extent, kind); });
}

EXPORT hipError_t hipGetSymbolAddress(void** address, const void* symbol) {
  return call([&] { out(address) = variable_of(symbol).start; });
}
EXPORT hipError_t hipGetSymbolSize(size_t* size, const void* symbol) {
  return call([&] { out(size) = variable_of(symbol).size; });
}
}  // namespace simulator
