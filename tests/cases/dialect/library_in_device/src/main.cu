#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <complex>
#include <functional>
#include <limits>
#include <numeric>
#include <optional>
#include <string_view>
#include <tuple>
#include <variant>
template <class T> struct Span { __device__ Span(T* p, int) : p(p) {} T* p; };
template <class... Fs> struct Overloaded : Fs... { using Fs::operator()...; };
template <class... Fs> Overloaded(Fs...) -> Overloaded<Fs...>;
namespace n { template <class T> struct Wrap { T v; }; template <class T> explicit Wrap(T) -> Wrap<T>; Wrap(const char*) -> Wrap<long>; }
template <class T, class U> struct Two { T a; U b; };
template <class T, class U> Two(T, U) -> Two<T, U>;
__global__ void use(int* n, float* f) {
  std::array row{1, 2, 3};
  const std::array<std::array<int, 2>, 2> grid{};
  std::pair pair{1, 2.f};
  std::tuple tuple{1, 2.f};
  std::optional maybe{3};
  auto [a, b] = tuple;
  constexpr std::string_view text = "abc";
  *n = row.at(*n) + grid.at(*n).at(1) + row.front() + pair.first + a + b + *maybe + maybe.value_or(1) + text[*n];
  *n += std::clamp(*n, 0, 3) + std::min({*n, 2, 3}) + std::minmax(n[0], n[1]).first + *std::max_element(row.begin(), row.end()) + std::gcd(*n, 4);
  *n += std::apply([](int x, float y) { return x; }, tuple) + std::visit(Overloaded{[](int x) { return x; }, [](float) { return 0; }}, std::variant<int, float>(*n));
  *n += Span(n, 1).p[0] + n::Wrap{1}.v + Two{1, 2.f}.a + std::plus<>()(1, 2);
  *f = std::numeric_limits<float>::max() + std::complex<float>(*f, 1).real() + std::abs(*f) + std::isnan(*f) + std::pow(*f, 2) + std::fmax(*f, 1);
  assert(*n > 0 && "positive");
}
__host__ __device__ int on_both_sides() {
  std::tuple from_pair{std::pair(1, 2)};
  std::tuple copy{from_pair};
  static_assert(std::is_same_v<decltype(copy), std::tuple<int, int>>);
  return std::get<1>(copy);
}
