// A host unit gets no runtime header, so these names are free.
struct float3 {
  double x, y, z;
};
struct dim3;
int warpSize = 7, threadIdx;

float3 operator*(float3 a, float3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
inline int min(int a, int b) { return a < b ? a : b; }
int narrowest(int width) { return min(width, warpSize); }

#define HOST_DEVICE
template <class T>
HOST_DEVICE T max(T a, T b) {
  return a < b ? b : a;
}
