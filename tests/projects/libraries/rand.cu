// cuRAND's documented way to run its generators on the host as well.
#define QUALIFIERS static __forceinline__ __host__ __device__
#include <curand.h>
#include <curand_kernel.h>
#include <curand_mtgp32_host.h>
#include <curand_mtgp32dc_p_11213.h>

#include "common.h"

// ROCm's headers have these names too.
namespace app {
namespace detail {
__device__ curandState kept[64];
}
}  // namespace app
using namespace app;
float *d_A1, *h_A1;

template <class State>
__device__ float draw(unsigned long long seed) {
  State state;
  curand_init(seed, threadIdx.x, 0, &state);
  skipahead(2ull, &state);
  skipahead_sequence(1ull, &state);
  return curand(&state) % 2 + curand_uniform(&state) + curand_normal2(&state).x + curand_poisson(&state, 4.0) +
         curand_log_normal(&state, 0.0f, 1.0f) + curand_uniform_double(&state);
}

__device__ float gaussian(curandStateXORWOW_t* state) { return curand_normal(state); }

__global__ void simulate(float* out, curandDirectionVectors32_t* directions, curandStateMtgp32_t* twister) {
  curandState& plain = detail::kept[blockIdx.x];
  __shared__ curandStatePhilox4_32_10_t philox;
  curandStateSobol32_t sobol;
  curand_init(1, 0, 0, &plain);
  curand_init(1, 0, 0, &philox);
  curand_init(directions[0], threadIdx.x, &sobol);
  out[threadIdx.x] = draw<curandState_t>(1) + draw<curandStateMRG32k3a>(2) + gaussian(&plain) +
                     curand_uniform4(&philox).w + curand_uniform(&sobol) + curand(twister) * CURAND_2POW32_INV;
}

static void generate() {
  curandGenerator_t generator;
  curandDirectionVectors32_t* directions;
  auto* out = static_cast<float*>(on_device(nullptr, 256 * sizeof(float)));
  CHECK(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10));
  CHECK(curandSetPseudoRandomGeneratorSeed(generator, 1234ull));
  CHECK(curandGenerateUniform(generator, out, 256));
  CHECK(curandGenerateNormal(generator, out, 256, 0.0f, 1.0f));
  CHECK(curandDestroyGenerator(generator));

  auto* parameters = static_cast<mtgp32_kernel_params*>(on_device(nullptr, sizeof(mtgp32_kernel_params)));
  auto* twister = static_cast<curandStateMtgp32*>(on_device(nullptr, sizeof(curandStateMtgp32)));
  CHECK(curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, parameters));
  CHECK(curandMakeMTGP32KernelState(twister, mtgp32dc_params_fast_11213, parameters, 1, 1234));
  directions = static_cast<curandDirectionVectors32_t*>(on_device(nullptr, sizeof *directions));
  simulate<<<1, 256>>>(out, directions, twister);
  CHECK(cudaDeviceSynchronize());
}

// hipRAND's states stand on our storage. They must draw what rocRAND's engines draw, also after a copy.
template <class State, class Engine>
static int draws_as_its_engine() {
  State state;
  Engine engine;
  curand_init(7, 2, 3, &state);
  rocrand_init(7, 2, 3, &engine);
  skipahead(5ull, &state);
  skipahead(5ull, &engine);
  skipahead_sequence(4ull, &state);
  skipahead_subsequence(4ull, &engine);
  const bool same = curand(&state) == rocrand(&engine) && curand_normal(&state) == rocrand_normal(&engine);
  State copy = state;
  return same && curand_log_normal(&copy, 1.0f, 2.0f) == rocrand_log_normal(&engine, 1.0f, 2.0f);
}

int main() {
  int version, patch;
  CHECK(curandGetVersion(&version));
  CHECK(curandGetProperty(PATCH_LEVEL, &patch));
  printf("version %d, patch %d\n", version, patch);
  printf("engines %d %d %d\n", draws_as_its_engine<curandState, rocrand_state_xorwow>(),
         draws_as_its_engine<curandStatePhilox4_32_10_t, rocrand_state_philox4x32_10>(),
         draws_as_its_engine<curandStateMRG32k3a, rocrand_state_mrg32k3a>());

  // The first dimension of Sobol's sequence is 0, 1/2, 3/4, 1/4.
  curandDirectionVectors64_t directions;
  for (int bit = 0; bit < 64; ++bit) directions[bit] = 1ull << (63 - bit);
  curandStateSobol64_t sobol;
  curand_init(directions, 0, &sobol);
  for (int index = 0; index < 4; ++index) printf("sobol %llx\n", curand(&sobol));
  if (has_gpu()) generate();
}
