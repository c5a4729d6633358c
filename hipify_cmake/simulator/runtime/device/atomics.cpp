// The atomic operations that older compilers have as intrinsics. The others are instructions of LLVM's own.
#include <cmath>

#include "core/arena.h"
#include "device/block.h"
#include "device/words.h"

EXPORT void* hipify_reach(char* address);

namespace simulator {
namespace {
template <class T, class Function>
Word<T> updated(int site, void* address, Function function) {
  if (reinterpret_cast<uintptr_t>(address) - kArenaStart >= kArenaSize)
    address = hipify_reach(static_cast<char*>(address));
  poll(site, address);
  T* place = static_cast<T*>(address);
  T old = *place, next;
  do next = function(old);
  while (!__atomic_compare_exchange(place, &old, &next, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST));
  return old;
}
}  // namespace

#define UPDATE(name, T, expression)                                                            \
  EXPORT Word<T> hipify_wave_##name(int site, void* address, Word<T> operand) {                \
    return updated<T>(site, address, [value = T(operand)](T old) -> T { return expression; }); \
  }
UPDATE(atomic_inc_i32, uint32_t, old >= value ? 0 : old + 1)
UPDATE(atomic_dec_i32, uint32_t, old == 0 || old > value ? value : old - 1)
UPDATE(ds_fadd_f32, float, old + value)
UPDATE(ds_fadd_f64, double, old + value)
UPDATE(global_atomic_fadd_f32, float, old + value)
UPDATE(global_atomic_fadd_f64, double, old + value)
UPDATE(flat_atomic_fadd_f32, float, old + value)
UPDATE(flat_atomic_fadd_f64, double, old + value)
UPDATE(flat_atomic_fmin_f64, double, std::fmin(old, value))
UPDATE(flat_atomic_fmax_f64, double, std::fmax(old, value))
#undef UPDATE
}  // namespace simulator
