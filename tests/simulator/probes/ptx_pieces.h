// Included inside a namespace, as big-number libraries do.
#define LOAD_CACHED "ld.global.ca"
#if __CUDA_ARCH__ >= 350
#define LOAD_WORD "ld.global.nc.u32"
#else
#define LOAD_WORD "ld.global.u32"
#endif

static __device__ __forceinline__ unsigned add_first(unsigned a, unsigned b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}
static __device__ __forceinline__ unsigned add_next(unsigned a, unsigned b) {
  asm volatile("addc.cc.u32 %0, %1, %2;" : "=r"(a) : "r"(a), "r"(b));
  return a;
}
static __device__ __forceinline__ unsigned carry() {
  unsigned flag;
  asm volatile("addc.u32 %0, 0, 0;" : "=r"(flag));
  return flag;
}
