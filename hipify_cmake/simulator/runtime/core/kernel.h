// A kernel that was compiled for the CPU, and a launch of it.
#pragma once

#include <memory>
#include <vector>

#include "core/common.h"

namespace simulator {
template <class T>
struct Table {
  const T* begin() const { return entries; }
  const T* end() const { return entries + size; }

  const T* entries;
  uint64_t size;
};

// retarget/kernels.py writes these into each unit.
struct Kernel {
  struct Argument {
    uint64_t offset, size;
  };
  struct SharedVariable {
    char* start;
    uint64_t size;
  };

  void (*run_thread)(const char* arguments);
  Table<Argument> arguments;
  Table<SharedVariable> shared_variables;
  // Of the real GPU code.
  uint32_t lanes, most_threads, shared_bytes, private_bytes, registers;
  uint32_t is_in_lockstep;  // If not, no thread ever meets another.
};

// A copy of a launch's arguments, laid out as for the GPU.
class Arguments {
 public:
  Arguments(const Kernel& kernel, void** values);
  Arguments(const Arguments&) = delete;
  ~Arguments();

  const char* buffer() const { return buffer_; }
  void** values() { return values_.data(); }

 private:
  size_t size_ = 1;
  char* buffer_;
  std::vector<void*> values_;
};

struct Launch {
  const void* function;  // The program's handle.
  const Kernel* kernel;
  dim3 grid, block;
  size_t dynamic_shared_bytes;
  std::shared_ptr<Arguments> arguments;
  bool is_cooperative;
  uint64_t number = 0;  // Set when it begins, since a graph runs one launch many times.
};

// Refuses what HIP refuses.
Launch checked_launch(const void* function, dim3 grid, dim3 block, void** arguments, size_t shared_bytes,
                      bool is_cooperative = false);

// How many threads, and how many such blocks, one compute unit holds at a time.
int threads_per_unit(const Kernel& kernel);
int blocks_per_unit(const Kernel& kernel, int threads, size_t dynamic_shared_bytes);
}  // namespace simulator
