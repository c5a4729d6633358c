from respelling import translated
from rule_cases import edits


@edits(
    (
        "__device__ float atomicMax(float* p, float v);",
        "__device__ float HIPIFY_PREFERRED atomicMax(float* p, float v);",
    ),
    (
        "template <class T> __device__ T min(const T& a, const T& b);",
        "template <class T> __device__ T HIPIFY_PREFERRED min(const T& a, const T& b);",
    ),
    ("__device__ void unsafeAtomicAdd(float*);", "__device__ void HIPIFY_PREFERRED unsafeAtomicAdd(float*);"),
    ("template <class T> struct S { __device__ T min(T a, T b); };",) * 2,
    ("template <class T> T max(T a, T b); // template <class T> __device__ T max(T a, T b);",) * 2,
    ("__device__ Pair atomicMax(Pair* p, Pair v);",) * 2,
    ("namespace n { __device__ float atomicMax(float* p, float v); }",) * 2,
    ("__device__ float f(float* p) { return atomicMax(p, 1); }",) * 2,
)
def test_the_users_own_function_wins_over_hips(before, after):
    assert translated(before) == after
