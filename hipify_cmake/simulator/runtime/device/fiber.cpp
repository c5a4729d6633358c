#include "device/fiber.h"

#include <map>

#include "core/arena.h"

asm(R"(
.pushsection .text
hipify_switch_fiber:
  push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp
  ret
.popsection
)");

namespace simulator {
namespace {
constexpr int kSavedRegisters = 6;
// Beyond a power of two, so that the tops of the stacks do not compete for the same lines of the cache.
constexpr size_t kStagger = 320;

// Their pages are already mapped, which makes the next block much faster. By their total size.
struct SpareStacks : std::multimap<size_t, char*> {};
}  // namespace

void* new_fiber(char* end_of_stack, void (*entry)()) {
  void** top = reinterpret_cast<void**>(end_of_stack);
  top[-1] = nullptr;  // Where `entry` would return to.
  top[-2] = reinterpret_cast<void*>(entry);
  return top - 2 - kSavedRegisters;
}

Stacks::Stacks(size_t count, size_t least_size) : count_(count), size_(round_up(least_size, 64 << 10) + kStagger) {
  const auto spare = global<SpareStacks>().extract(count_ * size_);
  memory_ = spare ? spare.mapped() : arena_allocate(count_ * size_);
  if (!memory_) stop("there is no memory for the stacks of the kernel's threads.");
}

Stacks::~Stacks() { global<SpareStacks>().emplace(count_ * size_, memory_); }
}  // namespace simulator
