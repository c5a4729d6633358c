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


def test_a_macro_of_another_file_may_be_a_kernels_head():
    assert "hipify_uint3(threadIdx)" in translated("PROBE(name) { const uint3 index = threadIdx; }")
