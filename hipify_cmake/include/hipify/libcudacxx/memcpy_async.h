// cuda::memcpy_async. The copy is done at once, so the barrier or pipeline has only the other threads to wait for.
#ifndef HIPIFY_LIBCUDACXX_MEMCPY_ASYNC_H
#define HIPIFY_LIBCUDACXX_MEMCPY_ASYNC_H

#include <hipify/async/copy.h>
#include <hipify/libcudacxx/aligned_size.h>

namespace hipify {
template <class Size>
inline constexpr size_t kPromisedAlignment = 1;
template <size_t Alignment>
inline constexpr size_t kPromisedAlignment<::cuda::aligned_size_t<Alignment>> = Alignment;

template <class To, class From, class Size>
HIPIFY_HOST_DEVICE void copy_objects(size_t rank, size_t threads, To* to, const From* from, Size bytes) {
  constexpr size_t of_type =
      alignof(::std::conditional_t < ::std::is_same_v<To, From> && !::std::is_void_v<To>, To, char >);
  constexpr size_t promised = kPromisedAlignment<Size>;
  copy_together<(of_type > promised ? of_type : promised)>(rank, threads, to, from, bytes);
}
}  // namespace hipify

namespace cuda {
enum class async_contract_fulfillment { none, async };

template <class To, class From, class Size, class BarrierOrPipeline>
HIPIFY_HOST_DEVICE async_contract_fulfillment memcpy_async(To* to, const From* from, Size bytes, BarrierOrPipeline&) {
  ::hipify::copy_objects(0, 1, to, from, bytes);
  return async_contract_fulfillment::none;
}

template <class Group, class To, class From, class Size, class BarrierOrPipeline>
HIPIFY_HOST_DEVICE async_contract_fulfillment memcpy_async(const Group& group, To* to, const From* from, Size bytes,
                                                           BarrierOrPipeline&) {
  ::hipify::copy_objects(group.thread_rank(), group.size(), to, from, bytes);
  return async_contract_fulfillment::none;
}
}  // namespace cuda

#endif
