#pragma once
#ifdef __CUDACC__
#define SHARED_MEMORY __shared__
#else
#define SHARED_MEMORY static
#endif
struct Cell { __host__ __device__ Cell() : n(0) {} int n; };
template <class T, int R, int C> struct Matrix { __device__ Matrix() { for (T& x : v) x = 0; } T v[R * C]; };
