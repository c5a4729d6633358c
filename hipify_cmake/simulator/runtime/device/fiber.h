// Threads of control that take turns on one system thread. swapcontext would make a system call at each turn.
#pragma once

#include <cstddef>

// Leaves this fiber, noting its state in `from`, and goes on with the one that `to` describes.
extern "C" __attribute__((visibility("hidden"))) void hipify_switch_fiber(void** from, void* to);

namespace simulator {
// The state of a fiber that will begin at `entry`, which must not return.
void* new_fiber(char* end_of_stack, void (*entry)());

class Stacks {
 public:
  Stacks(size_t count, size_t least_size);
  Stacks(const Stacks&) = delete;
  ~Stacks();

  char* end_of(size_t index) const { return memory_ + (index + 1) * size_; }
  bool hold(const void* address) const { return address >= memory_ && address < memory_ + count_ * size_; }

 private:
  size_t count_, size_;
  char* memory_;
};
}  // namespace simulator
