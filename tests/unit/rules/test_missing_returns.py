from rule_cases import texts
from snippets import translated


@texts(
    "struct V { __device__ V& operator+=(V other) { x += other.x; @} };",
    "template <class T> __host__ __device__ const T& keep(T& x) { @}",
    "__device__ auto last(int* p) -> int& { ++*p; @}",
)
def test_a_function_that_owes_a_reference_gets_its_return_once(text):
    expected = text.replace("@", "HIPIFY_MISSING_RETURN ")
    assert translated(text.replace("@", "")) == expected == translated(expected)


@texts(
    "__device__ int& first(int* p) { return *p; }",
    "__device__ int& declared(int* p);",
    "__device__ float value(float& x) { x = 1; }",
    "__device__ auto& deduced(int* p) { RETURN_FIRST(p); }",
    "__device__ constexpr int& constant(int* p) { RETURN_FIRST(p); }",
    "int& on_the_host(int* p) { throw p; }",
)
def test_others_stay(text):
    assert translated(text) == text
