"""How programs declare the libraries' handles, which modes they ask for, and where they call cuDNN from."""

import pytest
from respelling import findings, translated
from rule_cases import translated_files
from table_units import MAPPINGS, rows

from hipify_cmake.translate.rewrites.blas_void_handles import HANDLE_STRUCTS

HANDLES = {
    "struct cublasContext;": "",
    "typedef struct cusparseContext cusparseContext;": "",
    "typedef struct cublasContext* cublasHandle_t;": "typedef void* hipblasHandle_t;",
    "using Handle = ::cusolverDnContext *;": "using Handle = void *;",
    "using Context = cublasContext;": "using Context = void;",
    "typedef cusparseSpMatDescr const* Matrix;": "typedef void const* Matrix;",
    "unique_ptr<cublasContext, F> a; Own<cusparseMatDescr> b;": "unique_ptr<void, F> a; Own<void> b;",
    "cublasHandle_t cublasContext; f(cublasContext, &cublasContext); h = cublasContext;": (
        "hipblasHandle_t cublasContext; f(cublasContext, &cublasContext); h = cublasContext;"
    ),
}


@pytest.mark.parametrize(("text", "expected"), HANDLES.items())
def test_the_struct_behind_a_void_handle_goes(text, expected):
    assert translated(text).split() == expected.split()
    assert findings(text) == []


def test_the_users_own_struct_of_that_name_stays(tmp_path):
    files = {"a.cu": "struct cusparseContext { int a; }; cusparseContext* own;"}
    assert translated_files(tmp_path, files) == files


def test_rocblas_has_a_struct_of_its_own():
    assert translated("struct cublasContext;", blas="rocblas") == "struct _rocblas_handle;"


def test_every_struct_that_becomes_void_has_the_handler():
    every_row = (row for path in (MAPPINGS / "names").glob("*.tsv") for row in rows("names", path.stem))
    assert {row.name.decode() for row in every_row if row.targets == [b"void"]} == HANDLE_STRUCTS


def test_cudnn_in_a_c_unit_gets_no_finding():
    text = "\ncudnnHandle_t handle;\nvoid f(void) { cudnnCreate(&handle); }\n"
    assert findings(text, "a.c") == []


@pytest.mark.parametrize("blas", ["hipblas", "rocblas"])
def test_tf32_gets_a_warning(blas):
    text = "f(CUBLAS_TF32_TENSOR_OP_MATH);\ng(CUBLAS_COMPUTE_32F_FAST_TF32);\ng(CUBLAS_COMPUTE_32F);\n"
    assert findings(text, blas=blas) == [("caveat", "warning", 1), ("caveat", "warning", 2)]


def test_cublaslt_in_a_c_unit_is_an_error():
    text = "\ncublasLtHandle_t handle;\nvoid f(void) { cublasLtCreate(&handle); }\n"
    assert findings(text, "a.c") == [("unsupported-library", "error", 2)]
    assert findings(text, "a.cpp") == []


def test_what_cublaslt_and_nvml_cannot_do_gets_a_finding():
    refused = ["cublasLtMatmulAlgoInit", "CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET", "nvmlDeviceGetMigMode"]
    warned = ["CUBLASLT_EPILOGUE_DRELU", "CUBLASLT_POINTER_MODE_DEVICE", "nvmlDeviceGetSamples"]
    text = "".join(f"f({name});\n" for name in (*refused, *warned, "cublasLtMatmul", "nvmlInit"))
    assert [(severity, line) for _, severity, line in findings(text)] == [
        ("error" if line <= len(refused) else "warning", line) for line in range(1, 7)
    ]


def test_a_global_definition_of_cudnns_error_string_gives_way():
    own = "inline const char* cudnnGetErrorString(int s) { return 0; }"
    text = translated(f"{own}\nnamespace n {{ {own} }}\nauto* a = cudnnGetErrorString(s);\n")
    assert ["hipifyUnusedDnnErrorString" in line for line in text.splitlines()] == [True, False, False]
    assert text.count("hipifyDnnGetErrorString") == 2
