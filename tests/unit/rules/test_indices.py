from respelling import translated
from rule_cases import KERNEL, edits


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


@edits(
    ("#define FLAT(i) f(i)\n" + KERNEL % "FLAT(threadIdx);", "FLAT(hipify_uint3(threadIdx))"),
    ("#define INDEX (blockIdx * blockDim)", "hipify_uint3(blockIdx) * hipify_dim3(blockDim)"),
    ("__device__ int f(uint3 i = threadIdx);", "i = hipify_uint3(threadIdx)"),
    (KERNEL % "decltype(threadIdx) i;", "decltype(hipify_uint3(threadIdx))"),
    ("#define name(i) i##_x\n" + KERNEL % "name(threadIdx);", "name(threadIdx)"),
    ("#define GO(k) k<<<gridDim, blockDim>>>()", "<<<gridDim, blockDim>>>"),
)
def test_macros_defaults_and_types(before, after):
    assert after in translated(before)


def test_a_macro_of_another_file_may_be_a_kernels_head():
    assert "hipify_uint3(threadIdx)" in translated("PROBE(name) { const uint3 index = threadIdx; }")
