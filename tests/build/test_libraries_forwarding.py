"""Adapters that only convert types pass every argument to ROCm's function, unchanged and in its place."""

import re

import pytest
from support import run
from table_units import (
    FLAGS,
    FORWARDERS,
    INCLUDE,
    clang,
    compile_unit,
    includes,
    is_installed,
    signatures,
    table,
    translated,
)

pytestmark = pytest.mark.rocm

# What a program passes, and what hipSOLVER must get for it.
ENUMS = {
    "cublasFillMode_t": ("CUBLAS_FILL_MODE_LOWER", "HIPSOLVER_FILL_MODE_LOWER"),
    "cublasOperation_t": ("CUBLAS_OP_C", "HIPSOLVER_OP_C"),
    "cublasSideMode_t": ("CUBLAS_SIDE_RIGHT", "HIPSOLVER_SIDE_RIGHT"),
}


def recorder_and_call(name, result, parameters, twin):
    """A stand-in for the twin that returns 1 if all arguments are as expected, and a call to it."""
    values = [ENUMS.get(kind) or (f"(Is<{kind}>){index + 1}",) * 2 for index, kind in enumerate(parameters)]
    declared = ", ".join(f"Is<{kind}> a{index}" for index, kind in enumerate(parameters))
    expected = " && ".join(f"(long)a{index} == (long){value[1]}" for index, value in enumerate(values))
    return (
        f'int recorder_{name}({declared}) __asm__("{twin}");\n'
        f"int recorder_{name}({declared}) {{ return {expected} ? 1 : 2; }}\n"
        f'int test_{name} = printf("%d\\n", (int){name}({", ".join(value[0] for value in values)}));'
    )


@pytest.mark.parametrize("blas", ["hipblas", "rocblas"])
def test_arguments_arrive(tmp_path, blas):
    families = [f"cusolver.{blas}", "cusparse", "nvrtc", "curand"]
    names, tests = table(blas), []
    for name, result, parameters in (signature for family in families for signature in signatures(family)):
        if adapter := FORWARDERS.fullmatch((names.target(name.encode()) or b"").decode()):
            twin = f"hip{adapter[1].lower()}{adapter[2]}"
            tests.append(translated(names, recorder_and_call(name, result, parameters, twin)))
    assert len(tests) > (130 if blas == "rocblas" else 2)
    lines = [
        "#include <stdio.h>",
        "#include <hiprand/hiprand.h>",
        *includes(families[:3]),
        *tests,
        "int main() {}",
    ]
    compile_unit(tmp_path / "forwarding.cpp", lines, ["-lamdhip64", "-o", tmp_path / "forwarding"])
    assert run(tmp_path / "forwarding").stdout.split() == ["1"] * len(tests)


@pytest.mark.parametrize(
    ("compiler", "language"), [("gcc", "c -std=c99"), ("clang", "c -std=c99"), ("gcc", "c++ -std=c++11")]
)
def test_adapters_suit_c_and_old_cxx_without_warnings(tmp_path, compiler, language):
    headers = ["hipfft/hipfft.h", "hiprand/hiprand.h", "hipify/solver/on_hipblas.h", "roctracer/roctx.h"]
    (tmp_path / "unit").write_text("".join(f"#include <{header}>\n" for header in headers))
    options = [
        *FLAGS,
        "-Wall",
        "-Wextra",
        "-Wsystem-headers",
        "-Wno-invalid-constexpr",
        "-fsyntax-only",
        "-x",
        *language.split(),
    ]
    output = run("gcc" if compiler == "gcc" else clang(), *options, tmp_path / "unit").output
    ours = rf"{INCLUDE}/hipify/(fft|rand|solver|sparse|nvtx|common)/\w+\.h:\d+:\d+: warning.*"
    assert [match[0] for match in re.finditer(ours, output)] == []


def test_the_headers_stand_users_macros_and_c_linkage(tmp_path):
    families = [
        "cusolver.hipblas",
        "cusolver.rocblas",
        "cublaslt.hipblas",
        "cudnn",
        "cufft",
        "curand",
        "nvml",
    ]
    names = ["real", "imag", "is_complex", *"ABCDEFGHJKLMNOPQRSTUVWXYZ"]
    lines = ["#include <hip/hip_runtime.h>", *(f"#define {name} 7" for name in names)]
    lines += ['extern "C" {', *includes(filter(is_installed, families)), "}"]
    lines += [f"static_assert({name} == 7);" for name in names]
    compile_unit(tmp_path / "macros.cpp", lines, ["-fsyntax-only"])
