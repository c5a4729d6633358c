"""Each kind of finding, and the code that looks like it and is none."""

import pytest
import snippets
from respelling import findings, translated
from snippets import translate

KERNEL = "__global__ void k(int* p) {{\n{}\n}}\n".format


@pytest.mark.parametrize(
    ("text", "code", "severity"),
    [
        ("\ncudaCtxResetPersistingL2Cache();", "no-twin", "error"),
        ("\n#include <cuda_awbarrier.h>", None, "error"),
        ("\n#include <npp.h>\nnppiFoo_8u(); Npp8u x;", "unsupported-library", "error"),
        ("\nnvjpegCreate();", "unsupported-library", "error"),
        ('\n#define LANE(x) asm("mov.u32 %0, %%pm0;" : "=r"(x))', "inline-ptx", "error"),
        ('\nDEVICE int f() { asm volatile("ld.global.nc.v4.f32 {%0}, [%1];"); }', "inline-ptx", "error"),
        (KERNEL('asm volatile(INSTRUCTION :: "r"(p));'), "inline-ptx", "error"),
        (KERNEL("child<<<1, 1>>>(p);"), "dynamic-parallelism", "error"),
        (KERNEL("if (p) { child << <1, 1>> >(p); }"), "dynamic-parallelism", "error"),
        (KERNEL("cudaDeviceSynchronize();"), "dynamic-parallelism", "error"),
        ("\n__hmma_m16n16k16_mma_f32f16(d); __dmma_m8n8k4_mma_f64(d);", "wmma", "error"),
        ("\n#include <cuda/std/atomic>", "libcudacxx", "error"),
        ("\ncuda::atomic<int> a; ::cuda::std::plus p;", "libcudacxx", "error"),
        ("\n#define CALL(n) cuda##n()\nCALL(Free);", "token-pasting", "error"),
        ("\n#define OP(op, v) __shfl_##op##_sync(~0u, v, 1)", "token-pasting", "warning"),
        ("\n#define VOTE(op) __##op##_sync(~0u, 1)\nVOTE(any);", "token-pasting", "error"),
        ("\n#define GEMM(t) cublas ## t ## gemm\n", "token-pasting", "warning"),
        ("\n#define JOIN(a, b) a##b\nJOIN(cuda, Free)(p);", "token-pasting", "error"),
        ("\n#if CUDNN_VERSION >= 8000\n#endif", "version-test", "warning"),
        ("\n#define TOO_OLD (CUDART_VERSION < 11000)", "version-test", "warning"),
        ("\ntex2D<float>(t, x, y); tex3D<float>(t);", "no-textures", "warning"),
        ("cudaDeviceProp p;\nif (p.major < 7) {}", "capability-test", "note"),
        ('\ndlopen("libcublas.so.12", 0);', "runtime-lookup", "warning"),
        ('\ndlsym(library, "cudaMalloc");', "runtime-lookup", "warning"),
        ('\ns = R"(\nextern "C" __global__ void k() {})";', "runtime-source", "warning"),
        ('\ns = "extern \\"C\\" __global__ void k() {}";', "runtime-source", "warning"),
    ],
)
def test_is_found_once(text, code, severity):
    ((found_code, found_severity, line),) = findings(text)
    assert (found_code, found_severity, line) == (code or found_code, severity, 2)


@pytest.mark.parametrize(
    "text",
    [
        'void neon() { asm("vadd.f32 q0, q1, q2"); asm("fcvt.f16.ps f0, f1"); }',
        'void f() { asm volatile("rdtsc" : "=a"(x)); asm("pause"); }',
        KERNEL('asm volatile("" ::: "memory"); asm("v_mov_b32 %0, 1" : "=v"(x));'),
        KERNEL("") + "void host() { k<<<1, 1>>>(p); cudaDeviceSynchronize(); }",
        "__global__ void k(); void host() { k<<<1, 1>>>(); }",
        "__device__ S& operator<< <int>(S&);",
        "ns::cuda::barrier(); cuda::Stream s; mine::cuda::atomic a;",
        "#define NAME(n) cudaOwn##n\n#define CAT(a, b) a##b\nCAT(my, Free);",
        "#define HIDDEN(n) __##n##__\n",
        "#define NAME(n) cuda##n\nint NAME(Owner);",
        "version.major > 2; nppi = Nppx;",
        '// libcuda.so __global__ void\nputs("cudaMalloc failed");',
        "int cudaCtxResetPersistingL2Cache() { return 0; }\nint x = cudaCtxResetPersistingL2Cache();",
        KERNEL("unsigned m = __ballot_sync(~0u, 1); p[threadIdx.x & 31] = m;"),
    ],
)
def test_is_no_finding(text):
    assert findings(text) == []


def test_textures_depend_on_the_architectures():
    text = "tex2D<float>(t, x, y);"
    assert findings(text, architectures=("gfx90a", "gfx942:xnack-")) == [("no-textures", "error", 1)]
    assert findings(text, architectures=("gfx90a",)) == []


@pytest.mark.parametrize(
    ("statement", "code"),
    [
        ("unsigned m = __ballot_sync(~0u, 1);", "narrow-ballot"),
        ("const uint32_t m{__activemask()};", "narrow-ballot"),
        ("unsigned m; m = __ballot(1);", "narrow-ballot"),
        ("*p = __popc(__ballot_sync(~0u, 1));", "narrow-ballot"),
        ("auto m = __ballot_sync(~0u, 1); *p = __popc(m & 7);", "narrow-ballot"),
        ("int lane = threadIdx.x & 31;", "lane-assumption"),
        ("int warp = threadIdx.x >> 5;", "lane-assumption"),
        ("int lane = threadIdx.x % 32;", "lane-assumption"),
        ("for (int d = 16; d; d /= 2) x += __shfl_down_sync(~0u, x, d);", "lane-assumption"),
        ("unsigned long long m = __ballot_sync(~0u, 1); *p = __popcll(m);", None),
        ("p[threadIdx.x] = 1; word = bits >> 5;", None),
    ],
)
def test_lane_assumptions_under_native_warps(statement, code):
    assert [finding[0] for finding in findings(KERNEL(statement), warp_size="native")] == [code] * bool(code)


@pytest.mark.parametrize(
    ("comment", "count"),
    [
        ("// hipify: ignore", 0),
        ("/* hipify: ignore[caveat, no-twin] */", 0),
        ("// checked; hipify: ignore[no-twin]", 0),
        ("// hipify: ignore[inline-ptx]", 1),
        ("\n// hipify: ignore", 1),
    ],
)
def test_silencing_on_the_line(comment, count):
    assert len(snippets.findings(f"cudaCtxResetPersistingL2Cache(); {comment}\n")) == count


def test_the_column_does_not_count_a_byte_order_mark():
    assert translate("\ufeff  cudaCtxResetPersistingL2Cache();").findings[0][2:4] == (1, 3)


@pytest.mark.parametrize("name", ["__nv_fp8_e4m3", "__nv_fp8x2_e4m3", "__nv_fp8x4_e5m2", "__NV_E4M3"])
def test_fp8_keeps_its_encoding(name):
    assert translated(name) == name.replace("__nv", "__hip").replace("__NV", "__HIP")


def test_a_surface_that_clamps_is_reported():
    text = KERNEL("surf2Dread(&a, s, x, y, cudaBoundaryMode%s);")
    assert ("changed-meaning", "error", 2) in findings(text % "Clamp")
    assert "changed-meaning" not in str(findings(text % "Zero"))


def test_a_comment_that_ends_in_half_a_character_is_reported():
    assert snippets.findings("\n// 表\nint x;\n".encode("shift_jis")) == [("swallowed-line", "warning", 2)]
