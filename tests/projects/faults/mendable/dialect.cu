#include <cuda.h>
#include <cuda_fp16.h>
#include <fstream>

template <class T> struct Store {
  __device__ T load(T x) const { return x; }
  static __device__ T fold(T x) { return x + x; }
  static constexpr int kWidth = 4;
};
template <int N> __device__ int times(int x) { return N * x; }
#define LOADED(x) load(x)
template <class T> struct Queue : Store<T> {
  __device__ T front(T x) const { return load(x) + load(x + 1); }  // dependent-base-member
  static __device__ T twice(T x) { return fold(x); }               // dependent-base-member
  __device__ T back(T x) const { return LOADED(x); }               // dependent-base-member
  __device__ int area() const { return times<this->kWidth>(2); }   // constant-through-object
};
__device__ int width(const Store<int>& store) { return times<store.kWidth>(1); }  // constant-through-object
__global__ void queue(int* x) {
  Queue<int> q;
  *x = q.front(1) + q.twice(2) + q.back(3) + q.area();
}

struct Traits { typedef int wide; };
template <class To> __device__ To widen(char c) { return To(c); }
template <class T> __global__ void widen_all(int* out) {
  *out = __shfl_sync(~0u, 1, 0) + widen<T::wide>('a');  // missing-typename
}
template __global__ void widen_all<Traits>(int*);

namespace geometry { namespace flat {
template <class T> struct Line { T length() const { return T(); } };
} }
using namespace geometry::flat;
template struct Line<float>;  // instantiation-namespace

__global__ void step(int* state) {
  switch (*state) {
    case 0:
      int ticket = atomicAdd(state, 1);
      float half_of = ticket / 2.f;
      state[1] = half_of;
      break;
    case 1:  // jump-over-initialization
      state[1] = 0;
  }
}
__global__ void leave(int* state) {
  switch (*state) {
    case 0:
      int rest = state[1];
      state[2] = rest;
    default:  // jump-over-initialization
      rest = 0;
      state[3] = rest;
  }
}

class Table {
  template <class T> class Row;
 public:
  template <class T> class Row { T cell; };  // access-mismatch
};

struct View {
  int* data;
  View() = default;
  __device__ View(const View& other) : data(other.data) {}  // device-only-copy
};
__global__ void clear(View view) { *view.data = 0; }
void launch(View& view) { clear<<<1, 1>>>(view); }

void upload(double* to, int rows) {
  double cells[rows][2] = {{0.0}};  // array-initializer
  cudaMemcpy(to, cells, sizeof cells, cudaMemcpyHostToDevice);
}

void count(int n) {
  int low[n] = {0}, high[n];  // array-initializer
  char name[n + 1] = "";  // array-initializer
}

void* skip(void* start, int n) {
  start += n * 4;  // void-arithmetic
  return start + n * (n - 1);  // void-arithmetic
}

long after_header(std::istream& in, int header) { return in.tellg() + header; }  // stream-position

decltype(CUdeviceptr()) base();
CUdeviceptr row(size_t pitch, int y) { return base() + pitch * y + 16; }  // address-arithmetic

__device__ void swap(signed char& a, signed char& b) { signed char c = a; a = b; b = c; }
__global__ void flip(char2* p) { swap(p->x, p->y); }  // char-vector
__global__ void copy(char2* p) {
  int8_t* first = &p->x;  // char-vector
  int8_t& second = p->y;  // char-vector
  second = *first;
}

struct Both {
  __device__ Both(__half one) {}
  __device__ Both(__half2 two) {}
};
__global__ void fill(Both* out, float x) { *out = Both(x); }  // half-ambiguity
