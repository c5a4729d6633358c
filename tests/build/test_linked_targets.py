"""Headers and libraries that come from other targets, other folders and other commands."""

import os

import pytest
from support import cmake_lists, contents, one_line, run


@pytest.mark.parametrize(
    "generator",
    [
        pytest.param("Ninja", marks=pytest.mark.rocm(5)),
        pytest.param("Unix Makefiles", marks=pytest.mark.rocm(7)),
    ],
)
def test_headers_are_followed_through_every_kind_of_include_folder(project, generator):
    made = project("linked")
    made.configure(generator=generator)
    made.build("-j2")
    assert run(made.binary / "app").stdout == f"1 1115 {made.source}/main.cpp\n"
    followed = {os.path.basename(name) for name in contents(made.binary / "ops/amdgpu/ops")}
    assert followed >= {"later.def", "configured.h", "generated.h"}
    assert followed.isdisjoint({"system.h", "vendor.h"})

    status = (made.source / "common/status.h").read_text().replace("cudaError_t", "long pad; cudaError_t")
    base = (made.source / "base/base.cpp").read_text().replace("{cudaErr", "{0, cudaErr")
    made.write({"common/status.h": status, "base/base.cpp": base, "ops/made.h.in": "+ int(cudaSuccess)\n"})
    made.build("-j2")
    assert run(made.binary / "app").stdout.startswith("1 1111 ")


def test_conflicting_translations_of_one_header_are_an_error(project):
    body = """
        hipify_add_library(a SOURCES a.cpp INCLUDE_DIRS include BLAS rocblas)
        hipify_add_library(b SOURCES b.cpp INCLUDE_DIRS include)
        hipify_add_executable(app SOURCES a.cpp)
        target_link_libraries(app PRIVATE a b)
    """
    made = project(None, cmake_lists(body) | {"a.cpp": "", "b.cpp": "", "include/x.h": "cudaError_t e;"})
    made.configure("-DHIPIFY_PLATFORM=none")
    made.build()
    made.write({"include/x.h": "#include <cublas_v2.h>\nauto f = cublasSgemm;"})
    output = one_line(made.build(ok=False).output)
    assert f"conflicting translations of one header: {made.source}/include/x.h" in output


@pytest.mark.parametrize(
    ("header", "package"),
    [
        pytest.param("cudnn.h", "libmiopen-dev", marks=pytest.mark.rocm(5)),
        pytest.param("nccl.h", "librccl-dev", marks=pytest.mark.rocm(6)),
    ],
)
def test_a_missing_library_fails_only_the_target_that_needs_it(project, header, package):
    body = """
        hipify_add_library(needy SOURCES needy.cpp)
        hipify_add_library(asking SOURCES plain.cpp LIBRARIES miopen rccl)
        hipify_add_library(plain SOURCES plain.cpp)
    """
    made = project(None, cmake_lists(body) | {"needy.cpp": f"\n#include <{header}>\n", "plain.cpp": ""})
    assert "building for gfx90a" in made.configure().stdout
    made.build("--target", "plain")
    output = made.build("--target", "needy", ok=False).output
    assert f"{made.source}/needy.cpp:2:1: error: this file needs" in output
    assert package in output
    assert package in made.build("--target", "asking", ok=False).output
