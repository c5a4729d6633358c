// What can be put into a stream or be the node of a graph.
#pragma once

#include <optional>
#include <variant>

#include "core/kernel.h"
#include "core/tasks.h"

namespace simulator {
struct Event;
struct Graph;

// Rows of bytes, in slices.
struct Pitched {
  char* row(size_t y, size_t z) const { return start + z * slice_pitch + y * row_pitch; }
  size_t span(hipExtent extent) const { return row(extent.height - 1, extent.depth - 1) + extent.width - start; }

  char* start;
  size_t row_pitch = 0, slice_pitch = 0;
};

struct Nothing {};
struct Copy {
  Pitched to, from;
  hipExtent extent;  // Its width is in bytes.
  std::optional<hipMemcpy3DParms> parameters;
};
struct Fill {
  Pitched to;
  hipExtent extent;
  uint32_t value;
  unsigned element_size;
};
struct EventRecord {
  std::shared_ptr<Event> event;
};
struct EventWait {
  std::shared_ptr<Event> event;
};
struct ChildGraph {
  std::shared_ptr<Graph> graph;
};
struct GraphAllocation {
  hipMemAllocNodeParams parameters;
};
struct GraphRelease {
  void* address;
};

using Operation = std::variant<Nothing, Launch, Copy, Fill, hipHostNodeParams, EventRecord, EventWait, ChildGraph,
                               GraphAllocation, GraphRelease>;

// These refuse what HIP refuses.
Copy checked_copy(Pitched to, Pitched from, hipExtent extent, hipMemcpyKind kind);
Copy checked_copy(void* to, const void* from, size_t size, hipMemcpyKind kind);
Copy checked_copy(const hipMemcpy3DParms& parameters);
Fill checked_fill(Pitched to, hipExtent extent, uint32_t value, unsigned element_size = 1);
char* place_in_symbol(const void* symbol, size_t size, size_t offset);

// Starts the operation once the tasks are done. Returns the task that ends it.
TaskPointer start(const Operation& operation, std::vector<TaskPointer> after);
}  // namespace simulator
