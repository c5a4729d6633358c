"""cuBLAS programs, built unedited on hipBLAS and on rocBLAS."""

import re

import pytest
from support import PROJECTS, Project, run
from table_units import BLAS_FORWARDERS, ROCM, signatures, table

pytestmark = pytest.mark.rocm

LIBRARIES = ["hipblas", "rocblas"]
# ROCm 5's hipBLAS does not know HIPBLAS_V2.
VARIANTS = [*LIBRARIES, pytest.param("hipblas_v2", marks=pytest.mark.rocm(6))]


def expected(name):
    return (PROJECTS / "blas" / name).read_text()


def forwarded(blas):
    """(CUDA function, its parameter types, the installed ROCm function that must get them)."""
    for name, _, parameters in signatures("cublas"):
        match = BLAS_FORWARDERS.fullmatch((table(blas).target(name.encode()) or b"").decode())
        if match:
            yield name, parameters, match[1] or f"hipblas{match[2]}"


def forwarding_sources(blas):
    """A program that calls each forwarded function with the arguments 1, 2, 3..., and its recorder."""
    calls, twins = [], {}
    for name, parameters, twin in forwarded(blas):
        calls.append(f"{name}({', '.join(f'({kind}){at + 1}L' for at, kind in enumerate(parameters))});")
        twins[twin] = twins[re.sub(r"(_64)?$", r"_v2\g<0>", twin, count=1)] = len(parameters)
    records = (f"RECORD({twin}, {count})" for twin, count in twins.items())
    return {
        f"forwarding/{blas}/calls.cpp": "\n".join(["#include <cublas_v2.h>", "int main() {", *calls, "}\n"]),
        f"forwarding/{blas}/twins.cpp": "\n".join(['#include "../../record.h"', *records, ""]),
    }


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = forwarding_sources("hipblas") | forwarding_sources("rocblas")
    project = Project(tmp_path_factory.mktemp("blas"), "blas", files)
    project.configure(f"-DWITH_HIPBLAS_V2={ROCM.version() >= '6'}")
    project.build()
    return project.binary


@pytest.mark.parametrize("blas", LIBRARIES)
def test_a_solver_links_to_the_chosen_library_and_reaches_it(built, blas):
    needed = re.findall(r"lib(hipblas|rocblas)\.so", run("readelf", "-d", built / f"solver_{blas}").stdout)
    assert needed == [blas]
    assert run(built / f"solver_{blas}").stdout.splitlines() == ["not initialized"] * 7


@pytest.mark.parametrize("blas", LIBRARIES)
def test_calls_that_need_no_gpu_answer_as_cublas_does(built, blas):
    assert run(built / f"queries_{blas}").stdout == expected("queries.txt")


@pytest.mark.parametrize("variant", VARIANTS)
def test_adapters_give_rocblas_the_right_arguments(built, variant):
    by_release = "adapters.rocm5.txt" if ROCM.version() < "6" else "adapters.rocm6.txt"
    assert run(built / f"adapters_{variant}").stdout == expected("adapters.txt") + expected(by_release)


@pytest.mark.parametrize("variant", VARIANTS)
def test_retyped_functions_pass_each_argument_on(built, variant):
    calls = [
        " ".join([twin, *(str(at + 1) for at in range(len(parameters)))])
        for _, parameters, twin in forwarded(variant.removesuffix("_v2"))
    ]
    assert len(calls) > 150
    assert run(built / f"forwarding_{variant}").stdout.replace("_v2", "").splitlines() == calls
