"""Holds every row of every table against the installed ROCm, with its compiler and its linker."""

import os
import re

import pytest
from support import cli, write
from table_units import (
    HIP,
    MAPPINGS,
    call_check,
    compile_unit,
    includes,
    is_installed,
    name_check,
    rows,
    signatures,
    table,
)

pytestmark = pytest.mark.rocm

# PyTorch's names are held against PyTorch's headers by its own tests.
FAMILIES = sorted(path.stem for path in (MAPPINGS / "names").glob("*.tsv") if "torch" not in path.stem)
LINKED = {
    "hipblas": [
        "cublas.hipblas",
        "cublaslt.hipblas",
        "cusolver.hipblas",
        "runtime",
        "driver",
        "complex",
        "cudnn",
        "cufft",
        "cusparse",
        "nccl",
        "nvml",
        "nvrtc",
        "nvtx",
    ],
    "rocblas": ["cublas.rocblas", "cublaslt.rocblas", "cusolver.rocblas"],
}
LIBRARIES = ["amdhip64", "hipblas", "rocblas", "hipfft", "hipsolver", "hipsparse", "roctx64"]
OPTIONAL_LIBRARIES = ["MIOpen", "rccl", "hiprtc", "hipblaslt", "rocm_smi64"]
# A switch that the user defines, the guard of a header that this ROCm lacks, and a keyword.
NEVER_DECLARED = (b"HIPCUB_STDERR", b"HIPIFY_NEVER_DEFINED", b"void")


def blas_of(family):
    return "rocblas" if family.endswith(".rocblas") else "hipblas"


def rows_in_use(families):
    """A table without variants loses those names that a hand-kept table has too."""
    found = (row for family in families for row in rows("names", family))
    return [row for row in found if "." in row.family or table().row(row.name).family == row.family]


def name_checks(families):
    chosen = ((row, table().choose(row)) for row in rows_in_use(families))
    return [name_check(row, name.decode()) for row, name in chosen if name and name not in NEVER_DECLARED]


def absence_checks(families):
    """What gets the finding not-in-this-rocm must really be missing."""
    lacking = (row for family in families for row in rows("names", family) if not table().target(row.name))
    twins = {row.targets[0].rpartition(b"@")[2].decode() for row in lacking if row.targets}
    twins = {twin for twin in twins if twin.rpartition("::")[0] not in twins}
    return [f'__if_exists({twin}) {{ static_assert(false, "{twin} exists"); }}' for twin in sorted(twins)]


def call_checks(families, prefix=""):
    return [
        call_check(table(blas_of(family)), *signature, prefix)
        for family in families
        for signature in signatures(family)
        if "::" not in signature[0]
    ]


def link_arguments():
    optional = [
        name for name in OPTIONAL_LIBRARIES if os.path.exists(f"/usr/lib/x86_64-linux-gnu/lib{name}.so")
    ]
    return ["-shared", "-fPIC", "-Wl,--no-undefined", *(f"-l{name}" for name in LIBRARIES + optional)]


@pytest.mark.parametrize("blas", LINKED)
def test_host_twins_are_declared_take_cudas_arguments_and_link(tmp_path, blas):
    families = list(filter(is_installed, LINKED[blas]))
    calls = call_checks(families)
    assert len(list(filter(None, calls))) > 500
    lines = includes(["runtime", "complex", "half", *families]) + name_checks(families) + calls
    compile_unit(
        tmp_path / "calls.cpp", lines, "-fms-extensions", [*link_arguments(), "-o", tmp_path / "calls.so"]
    )


def test_headers_compile_targets_are_declared_and_device_twins_take_cudas_arguments(tmp_path):
    families = [family for family in FAMILIES if is_installed(family) and blas_of(family) == "hipblas"]
    unlinked = [family for family in families if family not in LINKED["hipblas"]]
    # Thrust's OpenMP and TBB systems need their own libraries.
    headers = [line for line in includes(families) if not re.search("/(detail|omp|tbb)/", line)]
    assert sum("<thrust/" in line for line in headers) > 100
    headers += ["namespace hip = thrust::hip;"]  # For the rows that follow `using namespace thrust`.
    lines = headers + name_checks(families) + absence_checks(families)
    lines += call_checks(unlinked, "inline __host__ __device__ ")
    arguments = [*HIP, "--cuda-device-only", "-fms-extensions"]
    compile_unit(tmp_path / "names.hip", lines, *arguments, ["-fsyntax-only"])


def test_the_checks_can_fail(tmp_path):
    [row] = (row for row in rows("names", "runtime") if row.name == b"cudaMalloc")
    lines = [
        "#include <hip/hip_runtime.h>",
        name_check(row, "hipMallok"),
        call_check(table(), "hipStreamCreate", "cudaError_t", ["cudaStream_t*", "unsigned int"]),
        call_check(table(), "hipSetDevice", "cudaError_t", ["size_t"]),
        call_check(table(), "hipDeviceSetLimit", "cudaError_t", ["cudaFuncCache", "size_t"]),
    ]
    output = compile_unit(
        tmp_path / "wrong.cpp", lines, "-fms-extensions", ["-fsyntax-only"], ok=False
    ).output
    assert "cudaMalloc -> hipMallok" in output and "4 errors generated" in output


@pytest.mark.rocm(7)
@pytest.mark.parametrize(("folder", "removed"), [("names", [b"cub::TexRefInputIterator"]), ("includes", [])])
def test_the_first_target_holds_for_the_newest_rocm(folder, removed):
    """Without a toolchain the first alternative is taken. A name that stays as it is needs no proof."""
    choose = table().choose if folder == "names" else table().choose_header
    checked = [
        row for family in FAMILIES for row in rows(folder, family) if row.targets[:1] not in ([], [row.name])
    ]
    assert all(map(is_installed, FAMILIES))
    assert [row.name for row in checked if choose(row) != row.targets[0].partition(b"@")[0]] == removed


def test_a_raw_half_is_initialised_with_its_bits(tmp_path):
    """HIP's own type would take the number 15360."""
    text = "#include <cuda_fp16.h>\nconstexpr __half_raw one = {0x3C00};\nstatic_assert(one.x == 0x3C00);\n"
    cli("translate", write(tmp_path / "in", {"a.cu": text}), "-o", tmp_path / "out")
    lines = (tmp_path / "out" / "a.cu").read_text().splitlines()
    compile_unit(tmp_path / "a.cpp", lines, ["-fsyntax-only"])
