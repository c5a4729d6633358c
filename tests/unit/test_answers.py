"""Findings on code that compiles and then answers in another way, and reads of the compute capability."""

import pytest
from respelling import findings, translated
from support import cli, write

GEMM = "cublasGemmEx(h, t, t, n, n, n, &one, a, {0}, n, b, {0}, n, &zero, c, {1}, n, compute, algorithm);"
REGISTER = "cudaHostRegister((void*)v.data(), n, 0);"


def reported(body, head="", **choices):
    text = f"#include <cuda_runtime.h>\n{head}\nvoid f(int n) {{ {body} }}"
    return [finding[:2] for finding in findings(text, **choices)]


@pytest.mark.parametrize(
    ("code", "body"),
    [
        ("large-grid", "fill<<<1u << 23, 1024>>>(p);"),
        ("large-grid", "const size_t count = 1ull << 33; fill<A<int>><<<(count + 255) / 256, 256>>>(p);"),
        ("large-grid", "dim3 grid(0x7fffffff, 2), block{THREADS}; fill<<<grid, block>>>(p);"),
        ("large-grid", "cudaLaunchKernel(fill, dim3(1 << 24), dim3(THREADS), arguments);"),
        ("large-grid", "cuLaunchKernel(fill, 1 << 24, 1, 1, 512, 1, 1, 0, 0, arguments, 0);"),
        ("large-shared-memory", "k<<<n, n, 96 * 1024>>>();"),
        ("large-shared-memory", "int bytes = (int)(THREADS * 80 * sizeof(float)); k<<<1, 1, bytes, s>>>();"),
        (
            "large-shared-memory",
            "cudaFuncSetAttribute(k<1, 2>, cudaFuncAttributeMaxDynamicSharedMemorySize, 98304);",
        ),
        ("gemm-types", GEMM.format("CUDA_R_8I", "CUDA_R_32F")),
        ("gemm-types", "const auto in = CUDA_C_8I;" + GEMM.format("in", "CUDA_C_32F")),
        ("linear-filter", "a.filterMode = cudaFilterModeLinear; b.filterMode = cudaFilterModeLinear;"),
        ("texture-pitch", "r.res.pitch2D.pitchInBytes = 96;"),
        ("texture-pitch", "r.res.pitch2D.pitchInBytes = n * sizeof(float);"),
        ("texture-pitch", "size_t pitch = (n + 31) / 32 * 32; r.res.pitch2D.pitchInBytes = pitch;"),
        ("registered-pointer", REGISTER + "job.input = v.data(); k<<<1, 1>>>(job);"),
        ("registered-pointer", "cudaHostRegister(p, n, 0); each([=] __device__(int i) { p[i] = 0; });"),
        ("registered-pointer", REGISTER + "cublasSscal(h, n, &two, v.data(), 1);"),
    ],
)
def test_warnings(code, body):
    assert reported(body, "#define THREADS 256") == [(code, "warning")]


@pytest.mark.parametrize(
    "body",
    [
        "fill<<<(1u << 22) - 1, 1024>>>(p); fill<<<n, 1024>>>(p); fill<<<dim3(65535, 65535), 1024>>>(p);",
        "unsigned blocks = 1u << 23; blocks = min(blocks, limit); fill<<<blocks, 1024>>>(p);",
        "dim3 grid(1u << 23); grid.x /= 8; fill<<<grid, 1024>>>(p);",
        "k<<<1, 1, 65536>>>(); k<<<1, 1, 1 / 0>>>(); k<<<>>>();",
        GEMM.format("CUDA_R_8I", "CUDA_R_32I") + GEMM.format("CUDA_R_16F", "CUDA_R_32F"),
        "if (how.filterMode == cudaFilterModeLinear) return;",
        "size_t bytes; cudaMallocPitch(&p, &bytes, n, n); r.res.pitch2D.pitchInBytes = bytes;",
        "r.res.pitch2D.pitchInBytes = 512; r.res.pitch2D.pitchInBytes = (n + 255) & ~255;",
        "r.res.pitch2D.pitchInBytes = image.pitch * sizeof(float);",
        REGISTER + "cudaMemcpy(d, v.data(), n, cudaMemcpyDefault); k<<<1, 1>>>(d, v.size(), v.data()[0]);",
        REGISTER + "cudaHostGetDevicePointer(&d, v.data(), 0); job.host = v.data(); k<<<1, 1>>>(d);",
    ],
)
def test_what_is_not_reported(body):
    assert reported(body) == []


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("int best = INFINITY, worst = -FLT_MAX; unsigned far; far = 1e10;", 3),
        ("f((int)1e30f, unsigned(CUDART_INF_F), static_cast<std::int64_t>(-DBL_MAX), (long long)1.e20);", 4),
        ("float a = INFINITY; long b = 1e10; int c = 1e9, d = 1e30 * x; f(FLT_MAX); if (c) FLT_MAX;", 0),
        ("double a = (long double)1e30, b = (int)1e-30; int c = 0x1e30;", 0),
    ],
)
def test_huge_constants_matter_in_device_code(body, count):
    assert findings(f"__device__ void f(float x) {{ {body} }}") == [("huge-constant", "warning", 1)] * count
    assert findings(f"void f(float x) {{ {body} }}") == []


def test_the_architecture_decides():
    body = "k<<<1, 1, 96 * 1024>>>(); how.filterMode = cudaFilterModeLinear;"
    assert reported(body, architectures=("gfx950",)) == []
    assert len(reported(body, architectures=("gfx950", "gfx90a"))) == 2


def test_a_registered_argument_is_only_noted():
    assert reported(REGISTER + "k<<<1, 1>>>(v.data() + 4);") == [("registered-pointer", "note")]


def in_branch(text):
    return f"#ifdef __HIP_PLATFORM_AMD__\n{text}\n#endif\n"


@pytest.mark.parametrize(
    ("read", "becomes"),
    [
        ("card.major", "hipifyAmdNumbers(&card).major"),
        ("other->minor", "hipifyAmdNumbers(other).minor"),
        ("gpus[i].all[0].major", "hipifyAmdNumbers(&gpus[i].all[0]).major"),
        ("version.major + own.major", None),
        ("card.major = 3, &card.minor", None),
    ],
)
def test_a_branch_for_hip_reads_amds_numbers(read, becomes):
    head = "struct Gpu { cudaDeviceProp all[2]; }; Version version; hipDeviceProp_t own;\n"
    text = (
        head
        + "int f(const cudaDeviceProp* other) { cudaDeviceProp card;\n"
        + in_branch(f"return {read};")
        + "}"
    )
    assert in_branch(f"return {becomes or read};") in translated(text)


def test_properties_may_be_declared_in_a_header(tmp_path):
    unit = '#include "gpu.h"\nint f(Gpu* gpu) {\n' + in_branch("return gpu->card.major;") + "}"
    write(tmp_path / "in", {"gpu.h": "struct Gpu { cudaDeviceProp card; };\n", "a.cu": unit})
    cli("translate", tmp_path / "in", "-o", tmp_path / "out")
    assert "hipifyAmdNumbers(&gpu->card).major" in (tmp_path / "out" / "a.cu").read_text()


def test_pytorchs_properties_are_read_as_cudas():
    text = """int f() { auto* gpu = at::cuda::getCurrentDeviceProperties();
#ifdef USE_ROCM
return gpu->major;
#endif
return gpu->minor + at::cuda::getDeviceProperties(0)->major; }"""
    result = translated(text, profile="torch", profile_variant="v2")
    assert "return gpu->major;" in result
    assert (
        "hipifyCudaNumbers(gpu).minor + hipifyCudaNumbers(at::cuda::getDeviceProperties(0)).major" in result
    )
