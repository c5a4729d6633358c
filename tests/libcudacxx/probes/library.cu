// What NVIDIA's headers supply, and the atomics beneath them.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cuda/atomic>
#include <cuda/bit>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/latch>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/limits>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/variant>
#include <nv/target>

#include "probe.h"

namespace cs = cuda::std;

PROBE(containers) {
  cs::array<int, 4> numbers{input(), rank(), -3, 7};
  cs::span<int> tail = cs::span<int>(numbers).subspan(1);
  auto [first, second] = cs::make_tuple(tail[0], 1.5f * numbers.at(rank() % 4));
  cs::optional<int> odd = rank() % 2 ? cs::optional<int>(input()) : cs::nullopt;
  cs::variant<int, float> either = input();
  if (rank() % 3) either = second;
  const int visited = cs::visit([](auto value) { return int(value * 2); }, either);
  int where = 0;
  NV_IF_ELSE_TARGET(NV_IS_DEVICE, (where = 1;), (where = 2;))
  out[rank()] = Digest().of(first, second, odd.value_or(-1), odd ? odd.value() : 0, visited, where,
                            cuda::maximum<>{}(input(), 50), cuda::ceil_div(input(), 7));
}

PROBE(bits) {
  const unsigned narrow = rank() < 3 ? rank() - 1 : input() * 2654435761u >> lane();
  const unsigned long long wide = (0ull + narrow) << rank() % 33;
  out[rank()] = Digest().of(cs::popcount(wide), cs::countl_zero(narrow), cs::countr_zero(wide), cs::bit_width(wide),
                            cs::bit_floor(wide), cs::bit_ceil(narrow / 2), cs::rotl(narrow, rank()),
                            cs::byteswap(wide), cs::byteswap((unsigned short)narrow), cuda::bit_reverse(narrow),
                            cuda::bitmask<unsigned>(rank() % 16, 1 + rank() / 8),
                            cuda::bitfield_extract(wide, lane(), 9), cuda::bitfield_insert(narrow, 5u, rank() % 20, 3));
}

// The last bits may differ, so these are rounded.
PROBE(functions) {
  const float x = input() / 128.f + 0.1f;
  const cs::complex<double> z = cs::exp(cs::complex<double>(x, 1)) / cs::sqrt(cs::complex<double>(2, x));
  out[rank()] = 16 * (cs::abs(z) + cs::arg(z) + cs::hypot(x, 2.f) + cs::pow(x, 1.5f) + cs::log(1.0 * x) + cs::sin(x) +
                      cs::tanh(x) + cs::acos(x) + cs::cbrt(x) + cs::fmod(9 * x, 2.f) + cs::lgamma(x) + cs::expm1(x));
}

template <class T>
__device__ int limits_of() {
  using Limits = cs::numeric_limits<T>;
  return Digest().of(Limits::min(), Limits::max(), Limits::lowest(), Limits::epsilon(), Limits::infinity(),
                     Limits::round_error(), Limits::denorm_min(), +Limits::digits, +Limits::digits10,
                     +Limits::max_digits10, +Limits::min_exponent, +Limits::max_exponent, +Limits::min_exponent10,
                     +Limits::max_exponent10, +Limits::is_signed);
}

PROBE(limits) { out[rank()] = rank() % 2 ? limits_of<__half>() : limits_of<__nv_bfloat16>(); }

// All threads change one object in each way, and read the results.
template <class T, cuda::thread_scope Scope>
__device__ void contend(T* objects, Digest& digest) {
  using Ref = cuda::atomic_ref<T, Scope>;
  const T value = T(input() - 50);
  __syncthreads();
  if (rank() < 8) Ref(objects[rank()]).store(rank() == 5 ? T(-1) : T(3), cuda::memory_order_release);
  __syncthreads();
  Ref(objects[0]).fetch_add(value, cuda::memory_order_relaxed);
  Ref(objects[1]).fetch_sub(value, cuda::memory_order_acq_rel);
  Ref(objects[2]).fetch_min(value);
  Ref(objects[3]).fetch_max(value, cuda::memory_order_relaxed);
  for (T old = 0; !Ref(objects[4]).compare_exchange_weak(old, old + 2);) {
  }
  if constexpr (cs::is_integral_v<T>) {
    Ref(objects[5]) &= ~(T(1) << rank() % 7);
    Ref(objects[6]) |= T(1) << rank() % 5;
    Ref(objects[7]) ^= value;
  }
  cuda::atomic_thread_fence(cuda::memory_order_seq_cst, Scope);
  __syncthreads();
  digest.add(Ref(objects[rank() % 8]).load(cuda::memory_order_acquire));
}

__device__ long long global_objects[8];

PROBE(atomic_references) {
  __shared__ long long shared_objects[8];
  Digest digest;
  contend<int, cuda::thread_scope_block>((int*)shared_objects, digest);
  contend<float, cuda::thread_scope_block>((float*)shared_objects, digest);
  contend<unsigned, cuda::thread_scope_system>((unsigned*)global_objects, digest);
  contend<long long, cuda::thread_scope_device>(global_objects, digest);
  contend<double, cuda::thread_scope_device>((double*)global_objects, digest);
  out[rank()] = digest.of();
}

struct Wide {
  long long a, b, c;
  __host__ __device__ bool operator==(const Wide& other) const { return a == other.a; }
};
__device__ cuda::atomic<unsigned char, cuda::thread_scope_device> byte_counter(250);
__device__ cs::atomic<int*> cursor;
__device__ cuda::atomic<Wide> wide(Wide{1, 2, 3});
__device__ cs::atomic<bool> is_taken;

PROBE(atomic_objects) {
  if (rank() == 0) cursor = out + 130;
  __syncthreads();
  ++byte_counter;
  cursor -= 1;
  for (Wide old = wide.load(); !wide.compare_exchange_strong(old, {old.a + 1, old.b + rank(), old.c});) {
  }
  bool expected = false;
  const int winners = __syncthreads_count(is_taken.compare_exchange_strong(expected, true));
  cuda::atomic<int, cuda::thread_scope_thread> own(input());
  own |= 8;
  const int before = own.exchange(2);
  out[rank()] = Digest().of(+byte_counter.load(), cursor.load() - out, wide.load().b, winners, before, own += 5);
}

__device__ cuda::atomic<int, cuda::thread_scope_device> message;

PROBE(waiting) {
  __shared__ int values[128];
  using Latch = cuda::latch<cuda::thread_scope_block>;
  __shared__ __align__(64) char place[sizeof(Latch)];
  if (rank() == 0) new (place) Latch(128);
  __syncthreads();
  values[rank()] = input();
  reinterpret_cast<Latch*>(place)->arrive_and_wait();
  if (rank() == 127) message.store(42), message.notify_all();
  if (rank() < 64) message.wait(0);
  out[rank()] = values[127 - rank()] + (rank() < 64 ? message.load() : 0);
}
