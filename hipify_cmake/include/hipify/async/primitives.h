// What CUDA keeps in cuda_pipeline.h and cuda_awbarrier_primitives.h. None of it needs libcu++.
#ifndef HIPIFY_ASYNC_PRIMITIVES_H
#define HIPIFY_ASYNC_PRIMITIVES_H

#include <hip/hip_runtime.h>
#include <hipify/async/copy.h>
#include <hipify/async/phases.h>

typedef uint64_t __mbarrier_t;
typedef uint64_t __mbarrier_token_t;

#ifdef __HIP__
// `size` is 4, 8 or 16, and both addresses are multiples of it. The last `zeros` bytes are not read.
HIPIFY_DEVICE void __pipeline_memcpy_async(void* to, const void* from, size_t size, size_t zeros = 0) {
  if (size == 16)
    hipify::copy_together<16>(0, 1, to, from, size - zeros);
  else
    hipify::copy_together<4>(0, 1, to, from, size - zeros);
  for (size_t at = size - zeros; at < size; ++at) static_cast<char*>(to)[at] = 0;
}

// The copies are done already. Arriving on a barrier only holds it until they are, and counts for nothing.
HIPIFY_DEVICE void __pipeline_commit() {}
HIPIFY_DEVICE void __pipeline_wait_prior(size_t) {}
HIPIFY_DEVICE void __pipeline_arrive_on(__mbarrier_t*) {}

HIPIFY_HOST_DEVICE uint32_t __mbarrier_maximum_count() { return (1 << 14) - 1; }
HIPIFY_DEVICE void __mbarrier_init(__mbarrier_t* barrier, uint32_t count) { *barrier = hipify::phases::first(count); }
HIPIFY_DEVICE void __mbarrier_inval(__mbarrier_t*) {}

HIPIFY_DEVICE __mbarrier_token_t __mbarrier_arrive(__mbarrier_t* barrier) {
  return hipify::phases::arrive<hipify::phases::Scope::block>(barrier, 1, 0);
}

HIPIFY_DEVICE __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t* barrier) {
  return hipify::phases::arrive<hipify::phases::Scope::block>(barrier, 1, 1);
}

HIPIFY_DEVICE uint32_t __mbarrier_token_pending_count(__mbarrier_token_t token) {
  return hipify::phases::lacking(token);
}

HIPIFY_DEVICE bool __mbarrier_test_wait_parity(__mbarrier_t* barrier, bool parity) {
  return hipify::phases::is_over<hipify::phases::Scope::block>(barrier, parity);
}

HIPIFY_DEVICE bool __mbarrier_test_wait(__mbarrier_t* barrier, __mbarrier_token_t token) {
  return __mbarrier_test_wait_parity(barrier, hipify::phases::parity(token));
}

// The time is only the longest that these may sleep.
HIPIFY_DEVICE bool __mbarrier_try_wait_parity(__mbarrier_t* barrier, bool parity, uint32_t /*nanoseconds*/) {
  hipify::let_others_run();
  return __mbarrier_test_wait_parity(barrier, parity);
}

HIPIFY_DEVICE bool __mbarrier_try_wait(__mbarrier_t* barrier, __mbarrier_token_t token, uint32_t nanoseconds) {
  return __mbarrier_try_wait_parity(barrier, hipify::phases::parity(token), nanoseconds);
}
#endif

#endif
