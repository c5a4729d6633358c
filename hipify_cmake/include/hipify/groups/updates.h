// The reductions and scans whose result goes into a cuda::atomic or atomic_ref, with relaxed order.
#ifndef HIPIFY_GROUPS_UPDATES_H
#define HIPIFY_GROUPS_UPDATES_H

#include <hipify/groups/collectives.h>

namespace hipify_cooperative_groups {
namespace detail {
// libcu++'s memory_order_relaxed, which this header cannot name.
struct Relaxed {
  template <class Order, ::hipify::If<std::is_enum<Order>::value> = 0>
  HIPIFY_DEVICE operator Order() const {
    return static_cast<Order>(__ATOMIC_RELAXED);
  }
};

// Gives the value from before.
template <class Atomic, class T, class Operation>
HIPIFY_DEVICE T fold_into(Atomic& atomic, T value, Operation operation) {
  auto old = atomic.load(Relaxed{});
  while (!atomic.compare_exchange_weak(old, operation(old, value), Relaxed{})) {
  }
  return old;
}
template <class Atomic, class T>
HIPIFY_DEVICE T fold_into(Atomic& atomic, T value, plus<T>) {
  return atomic.fetch_add(value, Relaxed{});
}

template <class Atomic, class T>
HIPIFY_DEVICE auto store_into(Atomic& atomic, T value) -> decltype(atomic.store(value, Relaxed{})) {
  atomic.store(value, Relaxed{});
}
template <class Target, class T>
HIPIFY_DEVICE void store_into(Target* address, T value) {
  *address = value;
}

// Folds a scan's total into the atomic, and gives all threads the value from before.
template <class Group, class Atomic, class T, class Operation>
HIPIFY_DEVICE T fold_total(const Group& group, Atomic& atomic, T scanned, Operation operation) {
  T old{};
  if (group.thread_rank() == group.size() - 1) old = fold_into(atomic, scanned, operation);
  return group.shfl(old, group.size() - 1);
}
}  // namespace detail

template <class Group, class Atomic, class T, class Operation>
HIPIFY_DEVICE void reduce_update_async(const Group& group, Atomic&& atomic, T value, Operation operation) {
  const auto total = reduce(group, value, operation);
  if (group.thread_rank() == 0) detail::fold_into(atomic, total, operation);
}

template <class Group, class Target, class T, class Operation>
HIPIFY_DEVICE void reduce_store_async(const Group& group, Target&& target, T value, Operation operation) {
  const auto total = reduce(group, value, operation);
  if (group.thread_rank() == 0) detail::store_into(target, total);
}

template <class Group, class Atomic, class T, class Operation = plus<T>>
HIPIFY_DEVICE detail::Result<T, Operation> inclusive_scan_update(const Group& group, Atomic&& atomic, T value,
                                                                 Operation operation = {}) {
  const auto scanned = inclusive_scan(group, value, operation);
  return operation(detail::fold_total(group, atomic, scanned, operation), scanned);
}

template <class Group, class Atomic, class T, class Operation = plus<T>>
HIPIFY_DEVICE detail::Result<T, Operation> exclusive_scan_update(const Group& group, Atomic&& atomic, T value,
                                                                 Operation operation = {}) {
  const auto scanned = inclusive_scan(group, value, operation);
  const auto old = detail::fold_total(group, atomic, scanned, operation);
  const auto earlier = detail::previous(group, scanned);
  return group.thread_rank() == 0 ? old : operation(old, earlier);
}
}  // namespace hipify_cooperative_groups

#endif
