struct Cell {
  template <int N> __device__ int get(int x) const { return N + x; }
  template <int N, int M> __device__ int mix(int x) const { return N + M + x; }
  template <int N> __device__ Cell next(int) const { return *this; }
  template <int N> __device__ static int size(int) { return N; }
  template <class T> struct Of { typedef T type; };
  int count;
};
template <class T> struct Base { template <int N> __device__ int at(int) const { return N; } T cell; };
__device__ int both(bool a, bool b) { return a + b; }

template <class T>
struct Grid : Base<T> {
  using Element = T;
  __device__ int sum(const T* cells, int n) const {
    auto first = cells[0];
    typename T::Of<float>::type total = this->at<1>(n);
    total += Base<T>::at<2>(n);
    total += this->cell.get<1>(n) + cells->get<2>(n);
    total += first.template next<1>(n).get<(2 > 1)>(n);
    total += (*cells).mix<1, 2>(n);
    total += T::size<3>(n) + Element::size<4>(n) + cells[n].template get<5>(n);
    total += [](auto cell) { return cell.get<1>(0); }(first);
    return total + both(first.count < n, n > (first.count)) + (first.count < n && n > (1));
  }
};

__global__ void sum(Grid<Cell> grid, const Cell* cells, int* out) { *out = grid.sum(cells, 1); }
