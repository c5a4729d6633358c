// Each pass of the compiler gets its own template, with its own marks.
#ifdef __CUDA_ARCH__
template <class T>
__device__ T reversed(T value);
template <>
inline __device__ unsigned reversed(unsigned value) { return __byte_perm(value, 0, 0x0123); }
#else
template <class T>
T reversed(T value);
template <>
inline unsigned reversed(unsigned value) { return __builtin_bswap32(value); }
#endif

__host__ __device__ unsigned read_big_endian(const unsigned* word) { return reversed(*word); }

struct Flags {
#ifdef __CUDA_ARCH__
  __device__ void operator|=(unsigned more) { atomicOr(&bits, more); }
#else
  void operator|=(unsigned more) { bits |= more; }
#endif
  unsigned bits;
};

__global__ void raise_flags(Flags* flags) { *flags |= reversed(1u); }
void raise_flags_on_host(Flags* flags) { *flags |= reversed(1u); }
