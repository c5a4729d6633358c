// How a thread pauses while it waits for an atomic, a latch or a semaphore.
#pragma GCC system_header
#pragma once
#include <cuda/std/chrono>

namespace cuda::std {
inline namespace _LIBCUDACXX_ABI_NAMESPACE {
__device__ inline void __cccl_thread_yield() { __builtin_amdgcn_s_sleep(1); }
__device__ inline void __cccl_thread_sleep_for(chrono::nanoseconds time) { ::__nanosleep(time.count()); }
}  // namespace _LIBCUDACXX_ABI_NAMESPACE
}  // namespace cuda::std
