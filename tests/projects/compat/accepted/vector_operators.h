#pragma once
#include <cuda_runtime.h>

inline __host__ __device__ float3 operator+(float3 a, float3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline __host__ __device__ float3 operator-(const float3& a) { return {-a.x, -a.y, -a.z}; }
inline __host__ __device__ float3 operator*(float3 a, float b) { return {a.x * b, a.y * b, a.z * b}; }
inline __host__ __device__ float3 operator*(float a, float3 b) { return b * a; }
inline __host__ __device__ float3 operator*(const float3& a, const float3& b) {
  return make_float3(a.x * b.x, a.y * b.y, a.z * b.z);
}
inline __host__ __device__ void operator+=(float3& a, float3 b) {
  a.x += b.x;
  a.y += b.y;
  a.z += b.z;
}
inline __host__ __device__ void operator*=(float3& a, float b) { a = a * b; }
inline __host__ __device__ bool operator==(const int2& a, const int2& b) { return a.x == b.x && a.y == b.y; }
inline __host__ __device__ bool operator<(const int2& a, const int2& b) { return a.x < b.x; }

inline __host__ __device__ float3 step(float3 position, float3 speed, int2 cell) {
  position += -speed * speed + 2.f * speed;
  position *= 0.5f;
  return cell == make_int2(0, 0) || cell < make_int2(1, 1) ? position * 2 : position;
}
