"""The edits for what nvcc accepts and HIP does not, and the look-alikes that must stay."""

import pytest
from snippets import findings, translated

KERNEL = "__global__ void k() { %s }"


def edits(*pairs):
    return pytest.mark.parametrize(("before", "after"), pairs)


def texts(*cases):
    return pytest.mark.parametrize("text", cases)


@edits(
    ("k << <1, 2 >> > (a);", "k <<< 1, 2  >>> (a);"),
    ("k<<<1, 2>> >(a); k<<<1, 2>>>(a);", "k<<<1, 2 >>>(a); k<<<1, 2>>>(a);"),
    ("k<T> << < (n >> 1), p->n >> > (a);", "k<T> <<<  (n >> 1), p->n  >>> (a);"),
    ("k<<<1, Size<Of<T> > >> >(a);", "k<<<1, Size<Of<T> >  >>>(a);"),
    ("k <<\n< 1, 2 >>\n> (a);", "k <<<\n 1, 2 \n>>> (a);"),
    ("k <<\r< 1, 2 >>\r> (a);", "k <<<\r 1, 2 \r>>> (a);"),
    ("#define L k << \\\n < 1, 2 >> > ()", "#define L k <<< \\\n  1, 2  >>> ()"),
)
def test_gaps_in_a_launch_move_inside_it(before, after):
    assert translated(before) == after


@edits(
    ("k<<<{1, 2}, {3, 4}, 0, {}>>>(a);", "k<<<dim3{1, 2}, dim3{3, 4}, 0, hipStream_t{}>>>(a);"),
    ("k << <f({1}), {3, 4}>>>(a);", "k <<< f({1}), dim3{3, 4}>>>(a);"),
    ("k << <{1}, dim3{3, 4}>>>(a);", "k <<< dim3{1}, dim3{3, 4}>>>(a);"),
)
def test_sizes_in_bare_braces_get_their_type(before, after):
    assert translated(before) == after


@pytest.mark.parametrize("statement", ["a[0] = 1;", "if (a) f();", "const int n = 4;", "float sum = 0;", "}"])
def test_an_unroll_pragma_with_no_loop_is_dropped(statement):
    text = "#pragma unroll 4 // why\r\n  " + statement
    assert translated(text) == "// " + text


@texts("for (;;) {}", "do x = 1; while (x);", "EACH(i) {}", "FOREVER {}", "// a = 1\nfor (;;);", "#if A")
def test_an_unroll_pragma_that_may_have_a_loop_stays(text):
    assert translated("#pragma unroll\n" + text) == "#pragma unroll\n" + text


@texts(
    "k<<<1, p->n>>>(a); A<B<C<int> > > nested;",
    "friend S& operator<< <T>(S&, const A<B<T> >&);",
    '// k << <1, 2>> >();\nauto text = "k << <1, 2>> >();";',
)
def test_what_only_looks_like_such_a_launch_stays(text):
    assert translated(text) == text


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


def test_an_overload_for_curesult_gets_its_own_type():
    text = "void check(cudaError_t e);\nvoid check(CUresult r);\nvoid only(CUresult r);\n"
    assert translated(text) == (
        "void check(hipError_t e);\nvoid check(hipifyDriverResult r);\nvoid only(hipError_t r);\n"
    )
    assert findings(text) == [("merged-overload", "note", 2)]


@texts(
    "void check(cudaError_t e, int line);\nvoid check(CUresult r);\n",
    "struct A { void check(cudaError_t e); };\nstruct B { void check(CUresult r); };\n",
    "#if 0\nvoid check(cudaError_t e);\n#endif\nvoid check(CUresult r);\n",
)
def test_functions_that_differ_in_more_keep_the_error_type(text):
    assert "hipifyDriverResult" not in translated(text)


def test_a_label_that_rocm_lacks_is_commented_out():
    text = "switch (e) {\ncase cudaErrorMpsRpcFailure:\ncase cudaSuccess: return 1;\n}\n"
    assert translated(text) == (
        "switch (e) {\n/* case cudaErrorMpsRpcFailure: */\ncase hipSuccess: return 1;\n}\n"
    )
    assert findings(text) == [("dropped-case", "note", 2)]


def test_such_an_enumerator_is_an_error_anywhere_else():
    text = "switch (e) {\ncase cudaSuccess: return cudaErrorMpsRpcFailure;\n}\n"
    assert findings(text) == [("no-twin", "error", 2)]


@pytest.mark.parametrize(("between", "found"), [("", []), ("return 1;", [("merged-case", "warning", 2)])])
def test_of_two_labels_with_one_twin_one_stays(between, found):
    text = f"switch (e) {{\ncase CUDA_SUCCESS: {between}\ncase cudaSuccess: return 2;\n}}\n"
    output = translated(text)
    assert output.count("case hipSuccess:") == output.count("/* case") == 1
    assert [finding[:2] for finding in findings(text)] == [finding[:2] for finding in found]


def test_labels_of_two_switches_both_stay():
    text = "switch (a) { case CUDA_SUCCESS: switch (b) { case cudaSuccess: break; } }"
    assert translated(text).count("case hipSuccess:") == 2


@edits(
    (
        "inline float2 operator*(float2 a, float2 b) { return make_float2(a.x * b.x, a.y * b.y); }",
        "HIPIFY_SAME_AS_HIP inline float2 operator*(float2 a, float2 b) "
        "{ return make_float2(a.x * b.x, a.y * b.y); }",
    ),
    ("float2 operator*(float2 a, float2 b);", "float2 HIPIFY_PREFERRED operator*(float2 a, float2 b);"),
    (
        "void operator+=(int2& a, int2 b) { a.x += b.y; }",
        "int2& HIPIFY_PREFERRED operator+=(int2& a, int2 b) { a.x += b.y; return a; }",
    ),
)
def test_an_operator_that_ties_with_hips_is_marked(before, after):
    include = "#include <hip/hip_runtime.h>\n"
    assert translated(include + before) == include + after


@pytest.mark.parametrize(
    ("operator", "body", "is_like_hips"),
    [
        ("/", "return int2{a.x / b.x, a.y / b.y};", True),
        ("*", "int2 r; r.x = a.x * b.x; r.y = a.y * b.y; return r;", True),
        ("*", "const auto r = make_int2(a.x * b.x, a.y * b.y); return r;", True),
        ("-=", "a.x -= b.x, a.y = a.y - b.y;", True),
        ("+=", "return a = a + b;", True),
        ("-=", "return a = a - b;", False),
        ("*", "return {a.x * b.y, a.y * b.x};", False),
        ("*", "int2 r; r.x = a.x * b.x; r.y = a.y * b.y; return a;", False),
        ("+=", "a.x += b.x;", False),
    ],
)
def test_hips_operator_serves_only_where_it_does_the_same(operator, body, is_like_hips):
    text = "inline int2 operator+(int2 a, int2 b) { return {a.x + b.x, a.y + b.y}; }\n"
    text += "inline int2 operator-(int2 a, int2 b) { return {a.x - b.y, a.y - b.x}; }\n"
    output = translated(f"{text}inline int2 operator{operator}(int2& a, int2 b) {{ {body} }}")
    assert ("SAME_AS_HIP" in output, "PREFERRED" in output) == (is_like_hips, not is_like_hips)


@texts(
    "float3 operator+(float3 a, float3 b);",
    "float3 operator*(float3 a, float b);",
    "Vector operator*(Vector a, Vector b); float3 other;",
    "struct float3 { float x, y, z; }; float3 operator*(float3 a, float3 b);",
    "template <class T> float3 operator*(float3 a, float3 b);",
)
def test_other_operators_stay(text):
    assert translated(text) == text


@edits(
    ("float4 a = {1};", "float4 a = {hipify_braces<float4>(1)};"),
    ("int3 a{1, 2}, b = {3};", "int3 a{hipify_braces<int3>(1, 2)}, b = {hipify_braces<int3>(3)};"),
    ("int3 a = {.x = b.x = 1, .y = 2,};", "int3 a = {  b.x = 1,   2, 0,};"),
    ("int3 a = {.z = 1};", "int3 a = {0, 0,   1};"),
    ("uchar4 a = {0};", "uchar4 a = {};"),
    ("uint3 a = threadIdx;", "uint3 a = hipify_uint3(threadIdx);"),
    ("struct double2 a;", " double2 a;"),
    ("long4 a = {1, 2, 3, 4}, b[2] = {c};", "long4 a = {1, 2, 3, 4}, b[2] = {c};"),
    ("Part2 a = {1};", "Part2 a = {1};"),
)
def test_vectors_are_initialised_as_plain_structs(before, after):
    assert translated(KERNEL % before) == KERNEL % after


@edits(
    ("f(a, threadIdx, blockIdx);", "f(a, hipify_uint3(threadIdx), hipify_uint3(blockIdx));"),
    ("auto a = blockIdx;", "auto a = hipify_uint3(blockIdx);"),
    ("dim3 size = blockDim;", "dim3 size = hipify_dim3(blockDim);"),
    ("f(threadIdx.x, blockIdx . y, my_threadIdx);",) * 2,
    ("int blockIdx = 1; f(blockIdx);",) * 2,
    ("int a, blockIdx; f(blockIdx);",) * 2,
    ("PASTE(a, threadIdx); // f(threadIdx);",) * 2,
)
def test_an_index_that_is_used_whole_is_a_uint3(before, after):
    assert translated(KERNEL % before) == KERNEL % after
    assert translated(f"void on_host() {{ {before} }}") == f"void on_host() {{ {before} }}"


@pytest.mark.parametrize(
    ("use", "in_hip_unit", "in_host_unit"),
    [
        ("f(p + 8);", True, False),
        ("p -= 8;", True, False),
        ("if (p % 16) f();", True, True),
        ("if (p && q || p || q) f((char*)p + 8, top + 1, s.p + 1);", False, False),
        ("} void g(int p) { f(p % 2);", False, False),
    ],
)
def test_arithmetic_on_a_device_address_is_reported(use, in_hip_unit, in_host_unit):
    text, found = f"void f(CUdeviceptr p) {{\n{use} }}", [("address-arithmetic", "error", 2)]
    assert findings(text) == found * in_hip_unit
    assert findings(text, "a.cpp") == found * in_host_unit


@edits(
    (
        "__device__ float atomicMax(float* p, float v);",
        "__device__ float HIPIFY_PREFERRED atomicMax(float* p, float v);",
    ),
    (
        "template <class T> __device__ T min(const T& a, const T& b);",
        "template <class T> __device__ T HIPIFY_PREFERRED min(const T& a, const T& b);",
    ),
    ("template <class T> struct S { __device__ T min(T a, T b); };",) * 2,
    ("template <class T> T max(T a, T b); // template <class T> __device__ T max(T a, T b);",) * 2,
    ("__device__ Pair atomicMax(Pair* p, Pair v);",) * 2,
    ("namespace n { __device__ float atomicMax(float* p, float v); }",) * 2,
    ("__device__ float f(float* p) { return atomicMax(p, 1); }",) * 2,
)
def test_the_users_own_function_wins_over_hips(before, after):
    assert translated(before) == after


@edits(
    ("cub::WarpReduce<int> r;", "hipcub::hipify32::WarpReduce<int> r;"),
    ("namespace c = cub;", "namespace c = hipcub::hipify32;"),
    (
        "using namespace cub; WarpScan<int> s; BlockScan<int, 64> b;",
        "using namespace hipcub::hipify32; hipcub::hipify32::WarpScan<int> s; BlockScan<int, 64> b;",
    ),
)
def test_cubs_warps_have_32_lanes_however_they_are_named(before, after):
    assert translated(before) == after
    assert "hipify32" not in translated(before, warp_size="native")


def test_an_initialiser_by_position_is_reported_where_the_twin_has_another_order():
    assert findings("cudaMemsetParams p = {dst, 0, 1, 4, 8, 1};") == [("changed-meaning", "error", 1)]
    assert findings("cudaMemsetParams p = {0}, q = {.width = 8};") == []


def test_a_field_that_the_twin_lacks_is_reported_in_the_variables_scope():
    text = "void f(cudaTextureDesc d) {\nd.seamlessCubemap = d.sRGB;\n}\nvoid g(Own d) { d.seamlessCubemap; }"
    assert findings(text) == [("no-such-field", "error", 2)]


@pytest.mark.parametrize("name", ["__nv_fp8_e4m3", "__nv_fp8x2_e4m3", "__nv_fp8x4_e5m2", "__NV_E4M3"])
def test_fp8_keeps_its_encoding(name):
    assert translated(name) == name.replace("__nv", "__hip").replace("__NV", "__HIP")


def test_a_surface_that_clamps_is_reported():
    text = KERNEL % "surf2Dread(&a, s, x, y, cudaBoundaryMode%s);"
    assert ("changed-meaning", "error", 1) in findings(text % "Clamp")
    assert "changed-meaning" not in str(findings(text % "Zero"))


def test_openmp_in_a_hip_unit_gets_a_note():
    launch = "void f() { k<<<1, 1>>>(); }"
    assert findings("#include <omp.h>\n" + launch) == [("openmp-runtime", "note", 1)]
    assert findings("#include <omp.h>\n", "a.cpp") == findings("// #include <omp.h>\n" + launch) == []


@texts(
    "#define WARP_SIZE 64",
    "#define kLanes (warpSize) // the hardware's",
    "constexpr int kWarpSize = __AMDGCN_WAVEFRONT_SIZE;",
    "#define __shfl_xor_sync(mask, value, bits) __shfl_xor(value, bits)",
    "template <class T> __device__ T __shfl_sync(unsigned, T value, int lane);",
)
def test_a_hip_branch_with_its_own_warps_is_reported(text):
    branch = f"#ifdef __HIP_PLATFORM_AMD__\n{text}\n#endif\n"
    assert findings(branch) == [("ported-warp", "warning", 2)]
    assert findings(branch, warp_size="native") == findings(text) == []


@texts(
    "#define WARP_SIZE 32", "#define BLOCK_SIZE 64", "return __shfl_sync(~0ull, a, 0);", "int warps = 64 * n;"
)
def test_other_hip_branches_are_not(text):
    assert findings(f"#ifdef __HIP_PLATFORM_AMD__\n{text}\n#endif\n") == []


GUARDED = "#if __CUDA_ARCH__ >= 530\n%s\n#endif\n__global__ void k() { add(1); }\n"


@texts(
    "__device__ static void add(int a) {\n#if __CUDA_ARCH__ < 600\nf();\n#endif\n}",
    "template <class T = int> inline __device__ T add(T a = 0) { return a; };\nDEVICE_INLINE int other();",
    "__device__ Pair operator+=(Pair& a, Pair b) { return a; }",
)
def test_device_functions_that_a_kernel_needs_are_shown_to_the_host_pass(text):
    assert translated(GUARDED % text) == (GUARDED % text).replace("__CUDA_ARCH__", "HIPIFY_DEVICE_CODE_ARCH")


@texts(
    "__host__ __device__ void add(int a) {}",
    "__device__ void add(int a) {}\n#else\nvoid add(int a) {}",
    "#define FAST 1\n__device__ void add(int a) {}",
    "__device__ void add(int a) {}\nconstexpr int lanes = f(32);",
    "__device__ int add = f(1);",
    "__device__ void unused(int a) {}",
)
def test_other_code_for_the_device_pass_stays_hidden(text):
    assert translated(GUARDED % text) == (GUARDED % text).replace("__CUDA_ARCH__", "HIPIFY_CUDA_ARCH")


def test_each_guarded_branch_is_judged_by_its_own_functions():
    branch = "#ifdef %s\n__device__ void %s() {}\n#endif\n"
    text = branch % ("%s", "add") + branch % ("%s", "unused") + KERNEL % "add();"
    assert translated(text % (("__CUDA_ARCH__",) * 2)) == text % (
        "HIPIFY_DEVICE_CODE_ARCH",
        "HIPIFY_CUDA_ARCH",
    )
