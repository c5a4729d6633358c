// The layer below CUB's sorts, scan and reduction. Projects call it for 64-bit sizes, or to choose the order
// with a template's argument.
#if defined(__HIP__) && !defined(HIPIFY_CUB_DISPATCH_H)
#define HIPIFY_CUB_DISPATCH_H

#include <hipify/cub/functors.h>
#include <iterator>
#include <type_traits>

namespace hipify {
namespace dispatch {

// CUB 2 takes a bool where CUB 3 takes these.
enum SortOrder : bool { Ascending, Descending };

// Copies the input of a sort into the storage if the output would overwrite it, which CUB's callers get away with.
class SetAside {
 public:
  SetAside(void* storage, size_t available, hipStream_t stream)
      : storage_(static_cast<char*>(storage)), available_(available), stream_(stream) {}

  template <class T>
  const T* input(::hipcub::DoubleBuffer<T>& buffers, size_t count) {
    if (std::is_same<T, ::hipcub::NullType>::value || buffers.Current() != buffers.Alternate())
      return buffers.Current();
    const size_t offset = bytes_;
    bytes_ += (count * sizeof(T) + kAlignment - 1) / kAlignment * kAlignment;
    if (!storage_) return nullptr;
    if (bytes_ > available_) status = hipErrorInvalidValue;
    if (status == hipSuccess)
      status =
          hipMemcpyAsync(storage_ + offset, buffers.Current(), count * sizeof(T), hipMemcpyDeviceToDevice, stream_);
    return reinterpret_cast<const T*>(storage_ + offset);
  }

  size_t bytes() const { return bytes_; }
  void* rest() const { return storage_ ? storage_ + bytes_ : nullptr; }
  hipError_t status = hipSuccess;

 private:
  static constexpr size_t kAlignment = 256;
  char* storage_;
  size_t available_, bytes_ = 0;
  hipStream_t stream_;
};

// Each overload takes the order, and whether there are only keys. `Sorts` is a class of hipCUB.
#define HIPIFY_SORT(name, is_descending, has_only_keys, ...)                                                   \
  template <class Sorts, class Key, class Value, class... Rest>                                                \
  hipError_t sort_by(std::integral_constant<bool, is_descending>, std::integral_constant<bool, has_only_keys>, \
                     void* storage, size_t& bytes, const Key* keys, Key* sorted_keys, const Value* values,     \
                     Value* sorted_values, Rest... rest) {                                                     \
    return Sorts::name(storage, bytes, keys, sorted_keys, __VA_ARGS__);                                        \
  }
HIPIFY_SORT(SortKeys, false, true, rest...)
HIPIFY_SORT(SortKeysDescending, true, true, rest...)
HIPIFY_SORT(SortPairs, false, false, values, sorted_values, rest...)
HIPIFY_SORT(SortPairsDescending, true, false, values, sorted_values, rest...)
#undef HIPIFY_SORT

// The result goes to the other buffer, and the input stays as it is even where CUB may overwrite it.
template <class Sorts, bool IsDescending, class Key, class Value, class Count, class... Rest>
hipError_t sort(void* storage, size_t& bytes, ::hipcub::DoubleBuffer<Key>& keys, ::hipcub::DoubleBuffer<Value>& values,
                hipStream_t stream, Count count, Rest... rest) {
  if (count == 0) {
    if (!storage) bytes = 1;  // A caller that allocated nothing would ask again instead of sorting.
    return hipSuccess;
  }
  SetAside aside(storage, bytes, stream);
  const Key* given_keys = aside.input(keys, count);
  const Value* given_values = aside.input(values, count);
  if (aside.status != hipSuccess) return aside.status;

  size_t rest_of_bytes = bytes - aside.bytes();
  const hipError_t status = sort_by<Sorts>(
      std::integral_constant<bool, IsDescending>(), std::is_same<Value, ::hipcub::NullType>(), aside.rest(),
      rest_of_bytes, given_keys, keys.Alternate(), given_values, values.Alternate(), count, rest..., stream);
  if (!storage) bytes = aside.bytes() + rest_of_bytes;
  if (storage && status == hipSuccess) {
    keys.selector ^= 1;
    values.selector ^= 1;
  }
  return status;
}

// The last parameter of each `Dispatch` is CUB 1's `debug_synchronous`.
template <bool IsDescending, class Key, class Value, class Offset>
struct DispatchRadixSort {
  static hipError_t Dispatch(void* storage, size_t& bytes, ::hipcub::DoubleBuffer<Key>& keys,
                             ::hipcub::DoubleBuffer<Value>& values, Offset count, int begin_bit, int end_bit,
                             bool /* may_overwrite */, hipStream_t stream, bool = false) {
    return sort<::hipcub::DeviceRadixSort, IsDescending>(storage, bytes, keys, values, stream, count, begin_bit,
                                                         end_bit);
  }
};

template <bool IsDescending, class Key, class Value, class Begins, class Ends, class Offset>
struct DispatchSegmentedRadixSort {
  static hipError_t Dispatch(void* storage, size_t& bytes, ::hipcub::DoubleBuffer<Key>& keys,
                             ::hipcub::DoubleBuffer<Value>& values, int count, int segments, Begins begins, Ends ends,
                             int begin_bit, int end_bit, bool /* may_overwrite */, hipStream_t stream, bool = false) {
    // hipCUB wants both iterators to be of one type.
    using Both = typename std::common_type<Begins, Ends>::type;
    return sort<::hipcub::DeviceSegmentedRadixSort, IsDescending>(storage, bytes, keys, values, stream,
                                                                  segments ? count : 0, segments, Both(begins),
                                                                  Both(ends), begin_bit, end_bit);
  }
};

// The first value of an exclusive scan, which may still be on its way on the device.
template <class T, class Iterator = T*>
class InputValue {
 public:
  using value_type = T;
  InputValue(T value) : value_(value), future_(Iterator()), is_future_(false) {}
  InputValue(::rocprim::future_value<T, Iterator> future) : value_(), future_(future), is_future_(true) {}
  __host__ __device__ T operator*() const { return is_future_ ? static_cast<T>(future_) : value_; }

 private:
  T value_;
  ::rocprim::future_value<T, Iterator> future_;
  bool is_future_;
};

template <class Iterator>
using ValueOf = typename std::iterator_traits<Iterator>::value_type;

// The type in which CUB adds up: what the operation makes of a first value and an item.
template <class Operation, class First, class Input>
using SumOf = typename std::decay<decltype(std::declval<Operation&>()(std::declval<First>(),
                                                                      std::declval<ValueOf<Input>>()))>::type;

template <class Sum>
struct Convert {
  template <class T>
  __host__ __device__ Sum operator()(const T& item) const {
    return static_cast<Sum>(item);
  }
};

// Each release of rocPRIM has its own rule for the type of the sums. With only one type to choose from, all agree.
template <class Sum, class Input>
::rocprim::transform_iterator<Input, Convert<Sum>, Sum> items_as(Input input) {
  return {input, Convert<Sum>()};
}

template <class First, class Input>
struct FirstOfScan {
  using type = typename First::value_type;
};
template <class Input>
struct FirstOfScan<::hipcub::NullType, Input> {
  using type = ValueOf<Input>;
};

// The scan is inclusive if `First` is NullType.
template <class Input, class Output, class Operation, class First, class Offset,
          class Sum = SumOf<Operation, typename FirstOfScan<First, Input>::type, Input>>
struct DispatchScan {
  static hipError_t Dispatch(void* storage, size_t& bytes, Input input, Output output, Operation operation, First first,
                             Offset count, hipStream_t stream, bool = false) {
    return scan(storage, bytes, items_as<Sum>(input), output, first, count, Reduction<Sum, Operation>{operation},
                stream);
  }

 private:
  template <class Items, class... Rest>
  static hipError_t scan(void* storage, size_t& bytes, Items items, Output output, ::hipcub::NullType, Rest... rest) {
    return ::rocprim::inclusive_scan(storage, bytes, items, output, rest...);
  }

  template <class Items, class T, class Iterator, class... Rest>
  static hipError_t scan(void* storage, size_t& bytes, Items items, Output output, InputValue<T, Iterator> first,
                         Rest... rest) {
    return ::rocprim::exclusive_scan(storage, bytes, items, output,
                                     ::rocprim::future_value<Sum, InputValue<T, Iterator>>(first), rest...);
  }
};

template <class Input, class Output, class Offset, class Operation,
          class First =
              typename std::conditional<std::is_void<ValueOf<Output>>::value, ValueOf<Input>, ValueOf<Output>>::type,
          class Sum = SumOf<Operation, First, Input>>
struct DispatchReduce {
  static hipError_t Dispatch(void* storage, size_t& bytes, Input input, Output output, Offset count,
                             Operation operation, First first, hipStream_t stream, bool = false) {
    return ::rocprim::reduce(storage, bytes, items_as<Sum>(input), output, static_cast<Sum>(first), count,
                             Reduction<Sum, Operation>{operation}, stream);
  }
};

}  // namespace dispatch
}  // namespace hipify

BEGIN_HIPCUB_NAMESPACE
using ::hipify::dispatch::DispatchRadixSort;
using ::hipify::dispatch::DispatchReduce;
using ::hipify::dispatch::DispatchScan;
using ::hipify::dispatch::DispatchSegmentedRadixSort;
using ::hipify::dispatch::SortOrder;
namespace detail {
using ::hipify::dispatch::InputValue;
}
END_HIPCUB_NAMESPACE

#endif
