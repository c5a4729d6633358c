#include "core/operations.h"

#include <cstring>

#include "core/arrays.h"
#include "core/graph.h"
#include "core/streams.h"
#include "core/units.h"
#include "device/grid.h"

namespace simulator {
namespace {
bool is_empty(hipExtent extent) { return !extent.width || !extent.height || !extent.depth; }

void run(const Copy& copy) {
  for (size_t z = 0; z < copy.extent.depth; ++z)
    for (size_t y = 0; y < copy.extent.height; ++y) memmove(copy.to.row(y, z), copy.from.row(y, z), copy.extent.width);
}

void run(const Fill& fill) {
  for (size_t z = 0; z < fill.extent.depth; ++z)
    for (size_t y = 0; y < fill.extent.height; ++y) {
      char* row = fill.to.row(y, z);
      if (fill.element_size == 1)
        memset(row, fill.value, fill.extent.width);
      else
        for (size_t x = 0; x < fill.extent.width; x += fill.element_size)
          memcpy(row + x, &fill.value, fill.element_size);
    }
}

TaskPointer task_for(const Operation& operation) {
  if (const auto* launch = std::get_if<Launch>(&operation)) return std::make_shared<Grid>(*launch);
  if (const auto* copy = std::get_if<Copy>(&operation)) return task_doing([copy = *copy] { run(copy); });
  if (const auto* fill = std::get_if<Fill>(&operation)) return task_doing([fill = *fill] { run(fill); });
  if (const auto* host = std::get_if<hipHostNodeParams>(&operation))
    return task_calling_host([host = *host] { host.fn(host.userData); });
  return std::make_shared<Task>();
}

// Returns whether HIP knows the memory.
bool settle(Pitched& memory, hipExtent extent) {
  require(memory.start);
  memory.start = host_address(memory.start);
  const Region* region = region_around(memory.start);
  require(!region || region->holds(memory.start, memory.span(extent)));
  return region;
}

Pitched side_of_copy(hipArray_const_t array, const hipPitchedPtr& pointer, hipPos position, hipExtent extent) {
  require((array != nullptr) != (pointer.ptr != nullptr));
  if (array) {
    const Array& found = *Arrays::at(array);
    return found.part({position.x * found.format.size(), position.y, position.z}, extent);
  }
  require(extent.width <= pointer.pitch, hipErrorInvalidPitchValue);
  Pitched memory{static_cast<char*>(pointer.ptr), pointer.pitch, pointer.pitch * pointer.ysize};
  memory.start = memory.row(position.y, position.z) + position.x;
  return memory;
}
}  // namespace

Copy checked_copy(Pitched to, Pitched from, hipExtent extent, hipMemcpyKind kind) {
  constexpr int kDeviceToDeviceWithoutKernel = 1024;
  require(unsigned(kind) <= hipMemcpyDefault || int(kind) == kDeviceToDeviceWithoutKernel,
          hipErrorInvalidMemcpyDirection);
  if (is_empty(extent)) return {};
  const bool is_known = settle(to, extent) | settle(from, extent);
  require(is_known || kind == hipMemcpyHostToHost || kind == hipMemcpyDefault);
  return {to, from, extent};
}

Copy checked_copy(void* to, const void* from, size_t size, hipMemcpyKind kind) {
  return checked_copy({static_cast<char*>(to)}, {static_cast<char*>(const_cast<void*>(from))}, {size, 1, 1}, kind);
}

Copy checked_copy(const hipMemcpy3DParms& copy) {
  hipExtent extent = copy.extent;
  if (const auto array = copy.dstArray ? copy.dstArray : copy.srcArray)
    extent.width *= Arrays::at(array)->format.size();
  Copy checked = checked_copy(side_of_copy(copy.dstArray, copy.dstPtr, copy.dstPos, extent),
                              side_of_copy(copy.srcArray, copy.srcPtr, copy.srcPos, extent), extent, copy.kind);
  checked.parameters = copy;
  return checked;
}

Fill checked_fill(Pitched to, hipExtent extent, uint32_t value, unsigned element_size) {
  if (is_empty(extent)) return {};
  require(settle(to, extent));
  return {to, extent, value, element_size};
}

char* place_in_symbol(const void* symbol, size_t size, size_t offset) {
  const Region variable = variable_of(symbol);
  require(offset <= variable.size && size <= variable.size - offset);
  return variable.start + offset;
}

TaskPointer start(const Operation& operation, std::vector<TaskPointer> after) {
  if (const auto* child = std::get_if<ChildGraph>(&operation)) after = child->graph->start_nodes(after);
  if (const auto* wait = std::get_if<EventWait>(&operation)) after.push_back(wait->event->task);
  const TaskPointer task = task_for(operation);
  task->start_after(after);
  if (const auto* record = std::get_if<EventRecord>(&operation)) record->event->task = task;
  return task;
}
}  // namespace simulator
