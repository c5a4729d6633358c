#include <cstddef>
#include <cstdint>
#define HD __host__ __device__
#define INLINE_HD __forceinline__ HD
#define DEVICE_FN(type) __device__ type
namespace geo { namespace detail {
struct Ray {
  struct Step { HD Step(); HD float length(const float (&d)[3]) const noexcept; float t; };
  enum Side { kLeft };
  HD static Side side(int (*pick)(int), unsigned n);
  template <class T, int N = 2> HD T at(const T (&row)[N]) const;
  HD auto scaled(float by) const& -> float;
  HD float operator()(std::size_t i) const;
  __device__ virtual float hit(Ray* other);
  HD Ray& operator=(const Ray&);
  HD Ray();
  HD Ray(const Ray&);
  template <class T> friend HD T dot(const Ray&, T);
  float t;
};
template <class T> T dot(const Ray& ray, T x) { return ray.t * x; }
}}
geo::detail::Ray::Step::Step() : t(0) {}
float geo::detail::Ray::Step::length(const float (&direction)[3]) const noexcept { return direction[0] * t; }
using geo::detail::Ray;
Ray::Side Ray::side(int (*choose)(int), unsigned int) { return kLeft; }
template <typename U, int M> inline U Ray::at(U const (&values)[M]) const { return values[M - 1]; }
auto Ray::scaled(float by) const& -> float { return by * t; }
float Ray::operator()(size_t i) const { return i; }
float Ray::hit(Ray* __restrict__ const other) { return __fdividef(other->t, t); }
Ray& Ray::operator=(const Ray&) = default;
Ray::Ray() = default;
__device__ Ray::Ray(const Ray& other) : t(other.t) {}

typedef float real;
HD real halve(real x);
float halve(float x) { return x / 2; }
HD uint32_t mix(uint32_t);
unsigned mix(unsigned x) { return x * 3; }
INLINE_HD int twice(int);
inline int twice(int x) { return 2 * x; }
DEVICE_FN(int) lowest(int);
int lowest(int x) { return __ffs(x); }

template <class T, class Tag> struct Op { HD static T run(T); };
template <class T> struct Op<T*, int> { __device__ static T* run(T*); };
template <class T, class Tag> T Op<T, Tag>::run(T x) { return x; }
template <class T> T* Op<T*, int>::run(T* x) { return x + __popc(1); }

template <class T> __device__ T lanes(T x) { return x; }
template <> HD int lanes(int x) { return x + 1; }
template <int N> __global__ void fill(int*);
template <int N> __global__ void fill(int* out) { *out = N + threadIdx.x; }
struct Fn { float operator()(float) const __device__ { return 1; } auto __device__ get() -> int { return 1; } };

__global__ void use(float* out) {
  Ray ray, copy(ray); Ray::Step step; copy = ray;
  const float d[3] = {1, 2, 3};
  auto early = [] __device__(int x) mutable { return x; };
  *out = step.length(d) + Ray::side(nullptr, 1) + ray.at(d) + ray.scaled(1) + ray(1) + ray.hit(&copy) + dot(ray, 1.f) + halve(1) + mix(1) +
         twice(1) + lowest(1) + Op<int, int>::run(1) + *Op<float*, int>::run(out) + lanes(1) + Fn()(1) + Fn().get() + early(1);
}
float host() { Ray::Step step; return halve(1) + mix(1) + twice(1) + Op<int, int>::run(1); }
