// cuRAND's device API, where hipRAND's differs.
#ifndef HIPIFY_RAND_KERNEL_H
#define HIPIFY_RAND_KERNEL_H

// curand() gives all 64 bits of a 64-bit Sobol generator; hiprand() would drop the upper half.
template <class State>
QUALIFIERS unsigned int hipifyRand(State* state) {
  return hiprand(state);
}

QUALIFIERS unsigned long long hipifyRand(hiprandStateSobol64_t* state) { return hiprand_long_long(state); }

QUALIFIERS unsigned long long hipifyRand(hiprandStateScrambledSobol64_t* state) { return hiprand_long_long(state); }

#endif
