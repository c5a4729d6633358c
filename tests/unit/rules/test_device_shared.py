from respelling import translated
from rule_cases import KERNEL, texts


@texts(
    "__device__ __shared__ int a;",
    "static __shared__ volatile __device__ int a;",
    "int __device__ __shared__ a;",
)
def test_device_beside_shared_goes(text):
    assert translated(KERNEL % text) == KERNEL % text.replace("__device__", " " * 10)


@texts("__device__ void f() { __shared__ int a; }", "__device__ int a; __shared__ int b;")
def test_that_of_another_declaration_stays(text):
    assert translated(text) == text
