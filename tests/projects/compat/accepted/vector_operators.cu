#include "vector_operators.h"

// Not what HIP's operators of the same names do.
static __host__ __device__ float2 operator*(float2 a, float2 b) {
  return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}
static __host__ __device__ float2& operator*=(float2& a, const float2& b) { return a = a * b; }

#define ELEMENTWISE(symbol)                                                       \
  inline __device__ float4 operator symbol(const float4& a, const float4& b) {    \
    return {a.x symbol b.x, a.y symbol b.y, a.z symbol b.z, a.w symbol b.w};      \
  }                                                                               \
  inline __device__ void operator symbol##=(float4& a, const float4& b) { a = a symbol b; }
ELEMENTWISE(+)
ELEMENTWISE(*)
ELEMENTWISE(/)

namespace physics {
__device__ double2 operator/(double2 a, double2 b) { return {a.x / b.x, a.y / b.y}; }
__device__ uint2 operator^(uint2 a, uint2 b) { return {a.x ^ b.x, a.y ^ b.y}; }
__device__ void operator^=(uint2& a, uint2 b) { a = a ^ b; }
__device__ double2 ratio(double2 a, double2 b, uint2& bits) { return bits ^= bits, a / b; }
}  // namespace physics

union Bits {
  float4 numbers;
  uint4 words;
};
struct Particle {
  float3 position, speed;
};
__constant__ Particle origin = {{0, 0, 0}, {1, 0, 0}};

__global__ void move(float3* positions, float2* phases, float4* colours) {
  __shared__ Particle particles[32];
  __shared__ Bits bits;
  particles[threadIdx.x] = origin;
  *positions = step(*positions, particles[0].speed, make_int2(threadIdx.x, 0));
  *phases *= *phases;
  *colours += *colours * bits.numbers / *colours;
  const float4 grey = {.x = 1, .y = 1, .z = 1};
  *colours *= grey;
}

float real_part_of_square(float real, float imaginary) {
  float2 number = {real, imaginary};
  return (number *= number).x;
}
