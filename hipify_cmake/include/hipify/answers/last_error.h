// A thread's last error stays until it is read. Before ROCm 7, HIP forgets it at the next call that succeeds.
#ifndef HIPIFY_ANSWERS_LAST_ERROR_H
#define HIPIFY_ANSWERS_LAST_ERROR_H

#include <hipify/answers/around.h>

// An error that HIP may not hold. If HIP holds one too, that is the later one.
HIPIFY_PROGRAM_WIDE __thread hipError_t hipifyLastError;

static inline int hipifyIsError(hipError_t status) { return status != hipSuccess && status != hipErrorNotReady; }

static inline hipError_t hipifyPeekError(hipError_t held) { return hipifyIsError(held) ? held : hipifyLastError; }

static inline hipError_t hipifyTakeError(hipError_t held) {
  const hipError_t last = hipifyPeekError(held);
  hipifyLastError = hipSuccess;
  return last;
}

HIPIFY_AROUND(hipError_t, hipGetLastError, (void), hipifyTakeError(original()))
HIPIFY_AROUND(hipError_t, hipPeekAtLastError, (void), hipifyPeekError(original()))

// A pointer to either function would lead to HIP's own, so the translator takes the address of these.
static inline hipError_t hipify_hipGetLastError(void) { return hipGetLastError(); }
static inline hipError_t hipify_hipPeekAtLastError(void) { return hipPeekAtLastError(); }

// Makes `status` the last error, whatever has failed since. With hipSuccess there is none.
static inline hipError_t hipifyFail(hipError_t status) {
  (void)hipGetLastError();
  return hipifyLastError = status;
}

// Takes the result of a call to HIP.
static inline hipError_t hipifyKeep(hipError_t status) {
#if HIP_VERSION_MAJOR < 7
  if (hipifyIsError(status)) hipifyLastError = status;
#endif
  return status;
}

#if HIP_VERSION >= 50700000 && HIP_VERSION_MAJOR < 7
#define HIPIFY_KEEP(name, parameters, ...) \
  HIPIFY_AROUND(hipError_t, name, parameters, hipifyKeep(original(__VA_ARGS__)))
#define HIPIFY_KEEP_0(name) HIPIFY_KEEP(name, (void), )
#define HIPIFY_KEEP_1(name, A) HIPIFY_KEEP(name, (A a_), a_)
#define HIPIFY_KEEP_2(name, A, B) HIPIFY_KEEP(name, (A a_, B b_), a_, b_)
#define HIPIFY_KEEP_3(name, A, B, C) HIPIFY_KEEP(name, (A a_, B b_, C c_), a_, b_, c_)
#define HIPIFY_KEEP_4(name, A, B, C, D) HIPIFY_KEEP(name, (A a_, B b_, C c_, D d_), a_, b_, c_, d_)
#define HIPIFY_KEEP_5(name, A, B, C, D, E) HIPIFY_KEEP(name, (A a_, B b_, C c_, D d_, E e_), a_, b_, c_, d_, e_)
#define HIPIFY_KEEP_6(name, A, B, C, D, E, F) \
  HIPIFY_KEEP(name, (A a_, B b_, C c_, D d_, E e_, F f_), a_, b_, c_, d_, e_, f_)
#define HIPIFY_KEEP_7(name, A, B, C, D, E, F, G) \
  HIPIFY_KEEP(name, (A a_, B b_, C c_, D d_, E e_, F f_, G g_), a_, b_, c_, d_, e_, f_, g_)
#define HIPIFY_KEEP_8(name, A, B, C, D, E, F, G, H) \
  HIPIFY_KEEP(name, (A a_, B b_, C c_, D d_, E e_, F f_, G g_, H h_), a_, b_, c_, d_, e_, f_, g_, h_)
#define HIPIFY_KEEP_9(name, A, B, C, D, E, F, G, H, I) \
  HIPIFY_KEEP(name, (A a_, B b_, C c_, D d_, E e_, F f_, G g_, H h_, I i_), a_, b_, c_, d_, e_, f_, g_, h_, i_)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <hipify/answers/kept_calls.inc>
#pragma GCC diagnostic pop
#endif

#endif
