#include <cuda_runtime.h>
#include <cusparse.h>

template <class Handle> struct Release;
template <> struct Release<cusparseHandle_t> {};
template <> struct Release<cusparseMatDescr_t> {};  // merged-types

typedef cusparseHandle_t Library;
using Matrix = cusparseMatDescr_t;

void drop(Library) {}
void drop(Matrix) {}  // merged-types

inline float2 operator*(float2 a, float2 b) { return make_float2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
float2 square(float2 a) { return a * a; }  // vector-operator
signed char* second(char4& c) { return &c.y; }  // char-vector
unsigned long long keep(cudaTextureObject_t texture) { return texture; }  // texture-as-integer
struct Box { float3 low, high; };
Box unit = {0, 0, 0, 1, 1, 1};  // vector-array-braces
