// cuRAND's states are plain structs, which programs keep in __shared__ and __device__ variables. rocRAND's
// pseudo-random engines have constructors, which HIP forbids there. So hipRAND's states hold only an engine's
// bytes, and each rocRAND function that hipRAND calls gets an overload for them.
#ifndef HIPIFY_RAND_STATE_H
#define HIPIFY_RAND_STATE_H

template <class Engine>
struct hipifyRandBytes {
  alignas(Engine) unsigned char bytes[sizeof(Engine)];
};

typedef hipifyRandBytes<rocrand_state_xorwow> hipifyRandXorwow;
typedef hipifyRandBytes<rocrand_state_philox4x32_10> hipifyRandPhilox;
typedef hipifyRandBytes<rocrand_state_mrg32k3a> hipifyRandMrg32k3a;

template <class Engine>
QUALIFIERS void rocrand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
                             hipifyRandBytes<Engine>* state) {
  rocrand_init(seed, subsequence, offset, reinterpret_cast<Engine*>(state));
}

#define HIPIFY_SKIP(function)                                                      \
  template <class Engine>                                                          \
  QUALIFIERS void function(unsigned long long n, hipifyRandBytes<Engine>* state) { \
    function(n, reinterpret_cast<Engine*>(state));                                 \
  }
HIPIFY_SKIP(skipahead)
HIPIFY_SKIP(skipahead_subsequence)
#undef HIPIFY_SKIP

#define HIPIFY_DRAW(function)                                                      \
  template <class Engine, class... Arguments>                                      \
  QUALIFIERS auto function(hipifyRandBytes<Engine>* state, Arguments... arguments) \
      -> decltype(function(static_cast<Engine*>(nullptr), arguments...)) {         \
    return function(reinterpret_cast<Engine*>(state), arguments...);               \
  }
#define HIPIFY_DISTRIBUTION(function) \
  HIPIFY_DRAW(function)               \
  HIPIFY_DRAW(function##2)            \
  HIPIFY_DRAW(function##4)            \
  HIPIFY_DRAW(function##_double) HIPIFY_DRAW(function##_double2) HIPIFY_DRAW(function##_double4)
HIPIFY_DISTRIBUTION(rocrand_uniform)
HIPIFY_DISTRIBUTION(rocrand_normal)
HIPIFY_DISTRIBUTION(rocrand_log_normal)
HIPIFY_DRAW(rocrand)
HIPIFY_DRAW(rocrand4)
HIPIFY_DRAW(rocrand_poisson)
HIPIFY_DRAW(rocrand_poisson4)
HIPIFY_DRAW(rocrand_discrete)
HIPIFY_DRAW(rocrand_discrete4)
#undef HIPIFY_DISTRIBUTION
#undef HIPIFY_DRAW

#endif
