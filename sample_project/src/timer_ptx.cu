// This PTX has no translation, so CMakeLists.txt excludes this file. `hipify-cmake check` finds it.

__global__ void mark_time_for_profiler(long long* cycles) {
  *cycles = clock64();
  asm volatile("pmevent 1;");
}
