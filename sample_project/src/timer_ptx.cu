// Inline PTX cannot run on AMD, so CMakeLists.txt excludes this file. `hipify-cmake check` finds it.

__global__ void read_global_timer(unsigned long long* nanoseconds) {
  unsigned long long now;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  *nanoseconds = now;
}
