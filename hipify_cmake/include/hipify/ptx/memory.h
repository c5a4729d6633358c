// Addresses, loads, stores and fences. An ordered access is a relaxed one between fences.
#ifndef HIPIFY_PTX_MEMORY_H
#define HIPIFY_PTX_MEMORY_H

#include <hipify/ptx/registers.h>

namespace hipify {
namespace ptx {

enum class Space { Generic, Global, Shared, Local, Const };
enum class Order { Weak, Volatile, Relaxed, Acquire, Release, Acq_rel };
enum class Scope { Cta, Cluster, Gpu, Gl, Sys };
enum class Cache { Ca, Cg, Cs, Lu, Cv, Wb, Wt };

template <Scope S>
constexpr int kScope = S == Scope::Cta   ? __HIP_MEMORY_SCOPE_WORKGROUP
                       : S == Scope::Sys ? __HIP_MEMORY_SCOPE_SYSTEM
                                         : __HIP_MEMORY_SCOPE_AGENT;

// The way through the address space lets the compiler choose the instructions for it.
template <Space S>
HIPIFY_DEVICE char* pointer(U64 address) {
  if constexpr (S == Space::Shared) return static_cast<char*>(__cvta_shared_to_generic(address));
  if constexpr (S == Space::Global) return (char*)(__attribute__((address_space(1))) char*)address;
  return reinterpret_cast<char*>(address);
}

template <Space S>
HIPIFY_DEVICE U64 to_generic(U64 address) {
  return S == Space::Shared ? reinterpret_cast<U64>(pointer<S>(address)) : address;
}

template <Space S>
HIPIFY_DEVICE U64 from_generic(U64 address) {
  return S == Space::Shared ? __cvta_generic_to_shared(pointer<Space::Generic>(address)) : address;
}

template <Space S>
HIPIFY_DEVICE Pred is_in(U64 address) {
  const char* generic = pointer<Space::Generic>(address);
  return S == Space::Shared ? __isShared(generic) : S == Space::Local ? __isLocal(generic) : __isGlobal(generic);
}

#define HIPIFY_FENCE(name, order)                 \
  HIPIFY_DEVICE void name(Scope scope) {          \
    if (scope == Scope::Cta)                      \
      __builtin_amdgcn_fence(order, "workgroup"); \
    else if (scope == Scope::Sys)                 \
      __builtin_amdgcn_fence(order, "");          \
    else                                          \
      __builtin_amdgcn_fence(order, "agent");     \
  }
HIPIFY_FENCE(acquire, __ATOMIC_ACQUIRE)
HIPIFY_FENCE(release, __ATOMIC_RELEASE)
HIPIFY_FENCE(full_fence, __ATOMIC_SEQ_CST)
#undef HIPIFY_FENCE

template <Scope S>
HIPIFY_DEVICE void fence() {
  full_fence(S);
}

template <Order O, Scope S>
struct Ordered {
  HIPIFY_DEVICE Ordered() {
    if (O == Order::Release || O == Order::Acq_rel) release(S);
  }
  HIPIFY_DEVICE ~Ordered() {
    if (O == Order::Acquire || O == Order::Acq_rel) acquire(S);
  }
};

// A vector is one access, on which code relies that sends a flag with its data. No atomic one has 16 bytes, and
// a volatile one also goes past the caches.
template <class Data, Order O, Scope S, Cache C>
struct Access {
  typedef U32 Words __attribute__((ext_vector_type((sizeof(Data) + 3) / 4)));
  using Word __attribute__((may_alias)) = Either<(sizeof(Data) > 8), Words, Bits<Data>>;
  static constexpr bool is_plain = O == Order::Weak && C != Cache::Cg && C != Cache::Cv && C != Cache::Wt;
  static constexpr int scope = kScope<(O == Order::Volatile || C == Cache::Cv || C == Cache::Wt ? Scope::Sys : S)>;

  static HIPIFY_DEVICE Word load(const char* address) {
    const Word* word = reinterpret_cast<const Word*>(address);
    if constexpr (is_plain)
      return *word;
    else if constexpr (sizeof(Word) > 8)
      return *static_cast<const volatile Word*>(word);
    else
      return __hip_atomic_load(word, __ATOMIC_RELAXED, scope);
  }

  static HIPIFY_DEVICE void store(char* address, Data data) {
    Word* word = reinterpret_cast<Word*>(address);
    if constexpr (is_plain)
      *word = bit_cast<Word>(data);
    else if constexpr (sizeof(Word) > 8)
      *static_cast<volatile Word*>(word) = bit_cast<Word>(data);
    else
      __hip_atomic_store(word, bit_cast<Word>(data), __ATOMIC_RELAXED, scope);
  }
};

template <class T, int Count, Order O = Order::Weak, Scope S = Scope::Gpu, Cache C = Cache::Ca>
HIPIFY_DEVICE Vector<T, Count> load(const char* address) {
  const Ordered<O, S> ordered;
  return bit_cast<Vector<T, Count>>(Access<Vector<T, Count>, O, S, C>::load(address));
}

template <Order O = Order::Weak, Scope S = Scope::Gpu, Cache C = Cache::Wb, class Data>
HIPIFY_DEVICE void store(char* address, Data data) {
  const Ordered<O, S> ordered;
  Access<Data, O, S, C>::store(address, data);
}

// cp.async copies at once, so nothing is left to wait for. It reads `given` bytes, and fills up with zeros.
template <int Words>
HIPIFY_DEVICE void copy_words(char* to, const char* from, U32 given) {
  Vector<U32, Words> data = {};
  if (given >= sizeof(data)) data = load<U32, Words>(from);
  store(to, data);
  if (given < sizeof(data))
    for (U32 i = 0; i < given; ++i) to[i] = from[i];
}

// The last operand is that number, or a predicate that says to read nothing.
template <class Limit = U32>
HIPIFY_DEVICE void copy(char* to, const char* from, U32 size, Limit limit = 16) {
  const U32 given = kIs<Limit, Pred> ? limit ? 0 : size : static_cast<U32>(limit);
  if (size == 4) copy_words<1>(to, from, given);
  if (size == 8) copy_words<2>(to, from, given);
  if (size == 16) copy_words<4>(to, from, given);
}

HIPIFY_DEVICE U64 no_policy(F32 = 1) { return 0; }

}  // namespace ptx
}  // namespace hipify

#endif
