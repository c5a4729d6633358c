// What CUDA keeps in cooperative_groups/reduce.h, scan.h and memcpy_async.h.
#ifndef HIPIFY_GROUPS_COLLECTIVES_H
#define HIPIFY_GROUPS_COLLECTIVES_H

#include <hipify/groups/tiles.h>

namespace hipify_cooperative_groups {

#define HIPIFY_OPERATION(name, result)                            \
  template <class T>                                              \
  struct name {                                                   \
    HIPIFY_DEVICE T operator()(T a, T b) const { return result; } \
  };
HIPIFY_OPERATION(plus, a + b)
HIPIFY_OPERATION(less, b < a ? b : a)
HIPIFY_OPERATION(greater, a < b ? b : a)
HIPIFY_OPERATION(bit_and, a& b)
HIPIFY_OPERATION(bit_or, a | b)
HIPIFY_OPERATION(bit_xor, a ^ b)
#undef HIPIFY_OPERATION

namespace detail {
template <class T, class Operation>
using Result = typename std::decay<decltype((*static_cast<Operation*>(nullptr))(*static_cast<T*>(nullptr),
                                                                                *static_cast<T*>(nullptr)))>::type;

template <class Group, class T>
HIPIFY_DEVICE auto previous(const Group& group, T value) -> decltype(group.shfl_up(value, 1)) {
  return group.shfl_up(value, 1);
}
template <unsigned Size, class T>
HIPIFY_DEVICE T previous(const WarpsTile<Size>& group, T value) {
  return group.hipify_previous(value);
}
}  // namespace detail

template <class Group, class T, class Operation>
HIPIFY_DEVICE detail::Result<T, Operation> reduce(const Group& group, T value, Operation operation) {
  return group.hipify_reduce(static_cast<detail::Result<T, Operation>>(value), operation);
}

template <class Group, class T, class Operation = plus<T>>
HIPIFY_DEVICE detail::Result<T, Operation> inclusive_scan(const Group& group, T value, Operation operation = {}) {
  return group.hipify_scan(static_cast<detail::Result<T, Operation>>(value), operation);
}

template <class Group, class T, class Operation = plus<T>>
HIPIFY_DEVICE detail::Result<T, Operation> exclusive_scan(const Group& group, T value, Operation operation = {}) {
  const detail::Result<T, Operation> earlier = detail::previous(group, inclusive_scan(group, value, operation));
  return group.thread_rank() == 0 ? detail::Result<T, Operation>{} : earlier;
}

template <class Group, class Function, class... Arguments>
HIPIFY_DEVICE void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
HIPIFY_DEVICE auto invoke_one_broadcast(const Group& group, Function&& function, Arguments&&... arguments) ->
    typename std::decay<decltype(function(static_cast<Arguments&&>(arguments)...))>::type {
  typename std::decay<decltype(function(static_cast<Arguments&&>(arguments)...))>::type result{};
  if (group.thread_rank() == 0) result = function(static_cast<Arguments&&>(arguments)...);
  return group.shfl(result, 0);
}

// The copy is done at once; waiting for it only has to wait for the other threads.
template <class Group, class T>
HIPIFY_DEVICE void memcpy_async(const Group& group, T* to, const T* from, size_t bytes) {
  using Word = ::hipify::WordOf<typename std::conditional<std::is_void<T>::value, char, T>::type>;
  const size_t words = bytes / sizeof(Word);
  for (size_t i = group.thread_rank(); i < words; i += group.size())
    reinterpret_cast<Word*>(to)[i] = reinterpret_cast<const Word*>(from)[i];
  for (size_t i = words * sizeof(Word) + group.thread_rank(); i < bytes; i += group.size())
    reinterpret_cast<char*>(to)[i] = reinterpret_cast<const char*>(from)[i];
}
template <class Group, class T>
HIPIFY_DEVICE void memcpy_async(const Group& group, T* to, size_t room, const T* from, size_t count) {
  memcpy_async(group, to, from, (room < count ? room : count) * sizeof(T));
}
template <class Group>
HIPIFY_DEVICE void wait(const Group& group) {
  group.sync();
}
template <unsigned Stages, class Group>
HIPIFY_DEVICE void wait_prior(const Group& group) {
  group.sync();
}

}  // namespace hipify_cooperative_groups

#endif
