from respelling import translated
from rule_cases import KERNEL, texts

GENERIC = "template <class T> __device__ void f(T t, T* p, Known k, int n) { %s }"


@texts(
    "t.@get<2>(n);",
    "p[n].part.@get<1, 2>(n);",
    "g(p->@get<T, int>(n));",
    "auto u = t; u.@get<2>().@get<3>();",
    "T::@make<2>(n); Traits<T>::@make<2>(n);",
    "using U = T; typename U::@Of<int>::type x;",
    "this->@get<2>(n);",
    "g(t.@get<n, 2>(n), t.@get<n, n>(1, 2));",
    "\n#define GET(x, Type) (x).@get<2>(1) + Type::@make<2>(1) + std::get<0>(x)\n",
)
def test_a_dependent_template_gets_the_keyword(text):
    after = GENERIC % text.replace("@", "template ")
    assert translated(GENERIC % text.replace("@", "")) == translated(after) == after


@texts(
    GENERIC % "g(t.size < n, n > (1));",
    GENERIC % "if (t.size < n && n > (1)) {}",
    GENERIC % "for (; p->size < n; n >>= (1)) {}",
    GENERIC % "k.get<2>(n); std::get<0>(t); Known::make<T>(n);",
    KERNEL % "t.get<2>(n);",
    "template <class T> void on_host(T t) { x.data<T>(); }",
    "template <class T> template <> __device__ void S<T>::f<int>() {}",
)
def test_comparisons_and_known_types_stay(text):
    assert translated(text) == text
