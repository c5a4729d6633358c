from respelling import translated
from rule_cases import KERNEL, edits, texts


@edits(
    ("int a = threadIdx.x % warpSize;", "int a = threadIdx.x % hipify32_lanes(warpSize);"),
    ("int a = ::warpSize;", "int a = hipify32_lanes(::warpSize);"),
    ("f(a, warpSize, b);", "f(a, hipify32_lanes(warpSize), b);"),
    ("{ int warpSize = 4; } g(warpSize);", "{ int warpSize = 4; } g(hipify32_lanes(warpSize));"),
    ("\n#define LANES warpSize\n", "\n#define LANES hipify32_lanes(warpSize)\n"),
)
def test_the_built_in_warp_size_is_wrapped(before, after):
    assert translated(KERNEL % before) == KERNEL % after
    assert translated(KERNEL % after) == KERNEL % after
    assert translated(KERNEL % before, warp_size="native") == KERNEL % before


@texts(
    KERNEL % "f(properties.warpSize, p->warpSize, Traits::warpSize, Traits<T>::warpSize);",
    KERNEL % "const int a = 1, warpSize = 32; f(warpSize);",
    "__device__ int f(int warpSize) { return warpSize; }",
    "template <int warpSize> __device__ int f() { return warpSize; }",
    "struct S { __device__ S() : warpSize(4) {} __device__ int f() { return warpSize; } int warpSize; };",
    "enum { warpSize = 32 }; __device__ int f() { return warpSize; }",
    "#define HALF(warpSize) warpSize / 2\n__device__ int f();",
    "#ifdef __HIPCC__\n__device__ int f() { return warpSize; }\n#endif\n",
    "int on_the_host() { return warpSize; }",
)
def test_the_users_own_warp_size_stays(text):
    assert translated(text) == text
