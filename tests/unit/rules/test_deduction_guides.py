from respelling import translated
from rule_cases import texts


@texts(
    "template <class T> @Box(T) -> Box<T>;",
    "template <class T> struct Box {}; @Box(const char*) -> Box<int>;",
    "namespace n { template <class... T> explicit @Box(T...) -> Box<T...>; }",
)
def test_a_guide_is_marked_for_both_sides(text):
    assert translated(text.replace("@", "")) == text.replace("@", "HIPIFY_GUIDE ")


@texts(
    "template <class T> __host__ __device__ Box(T) -> Box<T>;",
    "template <class T> auto make(T) -> Box<T>;",
    "template <class T> void f() { get()->get<int>(); }",
)
def test_what_looks_like_one_stays(text):
    assert translated(text) == text
