struct Tile {
  template <int N> __device__ int get(int x) const { return N + x; }
  template <int N, int M> __device__ int mix(int x, int y) const { return N + M + x; }
  template <bool B> __device__ int flag(int x) const { return B + x; }
  template <int N> __device__ static int make(int) { return N; }
  template <int N> __device__ Tile sub(int) const { return *this; }
};
template <class T> struct Box { T tile; __device__ T& ref() { return tile; } };
#define FIRST(tile) (tile).get<0>(1)
#define MAKE(Type) Type::make<1>(2)
template <class T> __device__ T pass(T t) { return t; }
template <class Traits, int N>
struct Worker {
  Box<Traits> box;
  int start;
  __device__ Worker(Traits t) : start(t.get<N>(0)) {}
  __device__ int run(Traits* p);
};
template <class Traits, int N>
__device__ int Worker<Traits, N>::run(Traits* p) {
  int total = box.tile.get<1>(0) + box.ref().get<N + 1>(2) + pass(*p).get<2>(0) + FIRST(*p) + MAKE(Traits);
  total += pass(p->mix<N, 2>(1, 2)) + p->flag<(N > 1) && (N < 9)>(1) + p->flag<N == 1 || N == 2>(3);
  total += p->get<1>(0) + static_cast<Traits&>(*p).get<4>(0) + Traits().get<5>(0);
  total += Traits::make<6>(0) + Box<Traits>{}.tile.get<7>(0);
  Traits row[2];
  for (auto& each : row) total += each.get<8>(0);
  return total;
}
template <class... Ts> __device__ int all(Ts... ts) { return ((ts.get<1>(0)) + ...); }
template <class T> __host__ __device__ int both(T t) {
#ifdef __CUDA_ARCH__
  return t.get<1>(0);
#else
  return 0;
#endif
}
__global__ void use(Tile* tiles, int* out) { *out = Worker<Tile, 2>(*tiles).run(tiles) + all(*tiles, *tiles) + both(*tiles); }
