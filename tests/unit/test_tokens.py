"""Whole tokens change, and nothing else does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from snippets import new_translator, translate, translated


@pytest.mark.parametrize(
    ("cuda", "hip"),
    [
        ("cudaMalloc(&p,cudaSuccess);", "hipMalloc(&p,hipSuccess);"),
        ("#define FREE(p) \\\n  cudaFree(p)", "#define FREE(p) \\\n  hipFree(p)"),
        ("x = 1'000; cudaFree(p); y = 2'000;", "x = 1'000; hipFree(p); y = 2'000;"),
        ("f(1'0,'\"', cudaFree);", "f(1'0,'\"', hipFree);"),
        ("case'\"': cudaFree(p);", "case'\"': hipFree(p);"),
        ("c = '\\''; cudaFree(p); d = '\\\\';", "c = '\\''; hipFree(p); d = '\\\\';"),
        ('s = "//"; cudaFree(p);', 's = "//"; hipFree(p);'),
        ('s = u8R"x(a)" cudaFree )x"; cudaFree(p);', 's = u8R"x(a)" cudaFree )x"; hipFree(p);'),
        ('s = STR"(" ; cudaFree(p);', 's = STR"(" ; hipFree(p);'),
        ("/**/cudaFree/***/(p);", "/**/hipFree/***/(p);"),
        ("#error don't use cudaFree\ncudaFree(p);", "#error don't use cudaFree\nhipFree(p);"),
        ("cuda\\\nFree(p);\n", "hipFree\\\n(p);\n"),
        ("// one\rcudaFree(p);\r", "// one\rhipFree(p);\r"),
        ('  #  include /* why */ "cuda_runtime.h" // x', '  #  include /* why */ "hip/hip_runtime.h" // x'),
        ("\ufeff#include<cuda_fp16.h>\r\n", "\ufeff#include<hip/hip_fp16.h>\r\n"),
        ("#if __has_include(<cuda_fp16.h>)\n#endif", "#if __has_include(<hip/hip_fp16.h>)\n#endif"),
        ("#define H <cuda_fp16.h>\n#include H", "#define H <hip/hip_fp16.h>\n#include H"),
        ('#include "cub/cub.cuh"', '#include "hipcub/hipcub.hpp"'),
        (
            "namespace a = cub; namespace b = ::cub;",
            "namespace a = hipcub::hipify32; namespace b = ::hipcub::hipify32;",
        ),
        ("using namespace cub; cub ::Sum s;", "using namespace hipcub::hipify32; hipcub ::Sum s;"),
        ("thrust::cuda::par.on(s)", "thrust::hip::par.on(s)"),
    ],
)
def test_changes(cuda, hip):
    assert translated(cuda) == hip


@pytest.mark.parametrize(
    "text",
    [
        "my_cudaFree(); cudaFreeAll(); cudaFree_(); x$cudaFree; écudaFree; cudaFreeé;",
        "int cub = 3; a = cub; s.cub = cub * cub; enum { CUDA }; CUDA_CHECK(x);",
        "// cudaFree \\\n cudaFree\n",
        "/* cudaFree\n#include <cuda.h>\n*/",
        '"cudaFree \\" cudaFree \\\n cudaFree"',
        'R"(\n#include <cuda.h>\ncudaFree)"',
        "/* never closed cudaFree",
        'R"x(never closed )" cudaFree',
        "kernel<<<1, 2>>>(x);",
        "#include <my/cudaFree.h>\n",
        "// hipify: off\n#include <cuda.h>\ncudaFree(p);\n// hipify: on\n",
        "/* hipify: off */ cudaFree(p);",
    ],
)
def test_stays(text):
    assert translated(text) == text


def test_translation_goes_on_after_the_on_marker():
    text = 'cudaFree;\n// hipify: off\ncudaFree;\n// hipify: on\n"// hipify: off"; cudaFree;\n'
    assert (
        translated(text) == 'hipFree;\n// hipify: off\ncudaFree;\n// hipify: on\n"// hipify: off"; hipFree;\n'
    )


@pytest.mark.parametrize(
    ("text", "libraries"),
    [
        ("cublasHandle_t h;", {"hipblas"}),
        ("#include <cudnn.h>\n#include <nccl.h>\n", {"miopen", "rccl"}),
        ("#include <thrust/sort.h>\ncub::Sum s;", {"rocthrust", "hipcub"}),
        ("#ifdef __HIPCC__\n#include <rocblas/rocblas.h>\n#else\n#include <cudnn.h>\n#endif", {"rocblas"}),
        ('// cublasSgemm\n"ncclAllReduce";\n#if 0\ncufftHandle h;\n#endif', set()),
    ],
)
def test_libraries_follow_from_code_that_is_compiled(text, libraries):
    assert set(translate(text).libraries) == libraries


PLAIN = [
    *("x", "cub", "cuda_x", "Cuda", "0x1'F", ";", ",", "(", ")", "{", "}", "<", ">", "<<", ">>", "::", "#"),
    *("##", "'", '"', "\\", "/", "*", "//", "/*", "*/", 'R"(', ')"', "é", "asm"),
    *(" ", "\t", "\n", "\r\n", "\\\n", "\n#if A\n", "\n#else\n", "\n#endif\n", "\n#define ", "\n#include "),
]
CUDA = [
    *("cudaMalloc", "cudaError_t", "CUresult", "cublasSgemm", "cub::Sum", "thrust::cuda::par", "warpSize"),
    *("__shfl_sync", "__CUDA_ARCH__", "__CUDACC__", "CUDART_VERSION", "cudaCtxResetPersistingL2Cache"),
    *("__syncwarp", "float3"),
    *("case ", ":", "<< <", ">> >", "\n#include <cuda_runtime.h>\n", "\n#include <device_functions.h>\n"),
    *("\n#ifdef __HIPCC__\n", "\n#ifdef __CUDACC__\n", "\n#elif __CUDA_ARCH__ > 1\n"),
]


def texts(pieces):
    return st.lists(st.sampled_from(pieces), max_size=40).map("".join)


@given(texts([piece for piece in PLAIN if piece not in ("cub", "<")]))
def test_text_with_no_cuda_name_is_unchanged(text):
    assert translated(text) == text


@given(st.binary(max_size=300))
def test_arbitrary_bytes_keep_their_lines(data):
    assert translate(data).data.count(b"\n") == data.count(b"\n")


@given(texts(PLAIN + CUDA))
def test_translating_twice_equals_translating_once(text):
    once = translated(text)
    assert translated(once) == once


@given(texts(PLAIN + CUDA))
def test_the_line_count_never_changes(text):
    assert translated(text).count("\n") == text.count("\n")


def test_a_name_inside_a_tested_header_is_not_renamed_as_well():
    assert translated("#if __has_include(<cub/cub.cuh>)") == "#if __has_include(<hipcub/hipcub.hpp>)"
    assert translated("#define H <my/cudaFree.h>") == "#define H <my/cudaFree.h>"


@given(st.lists(st.sampled_from(PLAIN + CUDA), max_size=40).map("".join))
def test_the_scanner_for_a_few_files_agrees_with_the_tuned_one(text):
    result = new_translator().translate(text.encode(), "a.cu", lambda name, quoted: (0, "", ""))
    assert vars(result) == vars(translate(text))
