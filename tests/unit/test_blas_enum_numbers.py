"""ROCm numbers cuBLAS's modes differently, which must not change a program in silence."""

import json

import pytest
from support import cli, write

NUMBERS = [
    "int f(cublasOperation_t op, int m, int k) { return op ? k : m; }",
    "void f(const cublasOperation_t op) { if (op) g(); }",
    "void f() { cublasSideMode_t side = get(); g(!side); }",
    "bool f(cublasFillMode_t const fill, bool b) noexcept { return b && fill; }",
    "bool f(cublasDiagType_t diag) { return diag == 1; }",
    'char f(cublasOperation_t op) { return "NTC"[op]; }',
    "int f(cusolverEigMode_t jobz, int n) { return jobz ? n : 1; }",
]
CASTS = [
    "void f(int itype) { g((cusolverEigType_t)itype); }",
    "void f(bool t) { g((cublasOperation_t)t); }",
    "auto f(int t) { return static_cast<cublasFillMode_t>(t); }",
    "void f() { g(cublasOperation_t(1)); }",
]
HARMLESS = [
    "int f(cublasOperation_t op, int m, int k) { return op == CUBLAS_OP_N ? m : k; }",
    "int f(cublasOperation_t op, bool b) { return b && op != CUBLAS_OP_N && CUBLAS_OP_T == op ? 1 : 2; }",
    "void f(cublasOperation_t op); int g(bool op) { return op ? 1 : 2; }",
    "int f(bool t) { { cublasOperation_t t = CUBLAS_OP_N; g(t); } return t ? 1 : 2; }",
    "void f(cublasOperation_t op, S s) { switch (op) {} g(s.op ? op : CUBLAS_OP_N, [op] {}); }",
    "int f(cublasOperation_t op) { return g(op) ? 1 : 2; /* op ? 1 : 2 */ }",
    "void f(cublasOperation_t) noexcept; void (*p)(cublasOperation_t) = f; cublasOperation_t (*q)(int);",
    "auto v = std::vector<cublasOperation_t>(3); auto w = (cublasOperation_t)CUBLAS_OP_T;",
    "int f(cublasOperation_t op) { return names.at(op) + sizeof(cublasOperation_t); }",
]


@pytest.fixture(scope="module")
def codes(tmp_path_factory):
    texts = NUMBERS + CASTS + HARMLESS
    folder = write(tmp_path_factory.mktemp("modes"), {f"{at}.cpp": text for at, text in enumerate(texts)})
    findings = json.loads(cli("check", folder, "--format", "json", ok=None).stdout)["findings"]
    return {text: [f["code"] for f in findings if f["path"] == f"{at}.cpp"] for at, text in enumerate(texts)}


@pytest.mark.parametrize("text", NUMBERS)
def test_a_mode_that_is_used_as_a_number_is_an_error(codes, text):
    assert codes[text] == ["changed-meaning"]


@pytest.mark.parametrize("text", CASTS)
def test_a_cast_to_a_mode_is_a_warning(codes, text):
    assert codes[text] == ["caveat"]


@pytest.mark.parametrize("text", HARMLESS)
def test_other_uses_get_no_finding(codes, text):
    assert codes[text] == []
