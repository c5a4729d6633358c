"""Which libcu++ is taken, and what the user is told where none serves."""

import re
import sys

import pytest
from rule_cases import translated_files
from snippets import findings, translate
from support import CHECKOUT, cli, write

from hipify_cmake.errors import UserError
from hipify_cmake.toolchain.libcudacxx import adapter_folders, find_libcudacxx, usable_headers
from hipify_cmake.translate.ptx.library import SUPPLIED

WHEEL = "nvidia/cu13/include/cccl"


def laid_out(folder, version=3001004, more=()):
    """The files by which a release is recognised."""
    files = dict.fromkeys(["cuda/std/version", *more], "")
    return str(write(folder, files | {"cuda/std/__cccl/version.h": f"#define CCCL_VERSION {version}\n"}))


@pytest.fixture(autouse=True)
def no_variable(monkeypatch):
    monkeypatch.delenv("HIPIFY_CCCL_DIR", raising=False)


@pytest.fixture(scope="module")
def installed():
    return {"libcudacxx_headers": usable_headers(find_libcudacxx([]))}


def test_the_variable_wins_then_rocm_then_the_wheel(tmp_path, monkeypatch):
    wheel, rocm = laid_out(tmp_path / "site" / WHEEL), [str(tmp_path / "rocm")]
    monkeypatch.setattr(sys, "path", [str(tmp_path / "site")])
    assert find_libcudacxx(rocm) == wheel
    libhipcxx = laid_out(tmp_path / "rocm/hipccl", 2007000, ["hip/std/version"])
    assert find_libcudacxx(rocm) == libhipcxx
    assert [folder.rpartition("/")[2] for folder in adapter_folders(libhipcxx)] == ["common"]
    monkeypatch.setenv("HIPIFY_CCCL_DIR", wheel)
    assert find_libcudacxx(rocm) == wheel
    assert find_libcudacxx(rocm, libhipcxx) == libhipcxx


def test_a_wheel_of_another_release_is_passed_over(tmp_path, monkeypatch):
    laid_out(tmp_path / WHEEL, 3002000)
    monkeypatch.setattr(sys, "path", [str(tmp_path)])
    assert find_libcudacxx([]) == ""


def test_a_named_folder_that_cannot_serve_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"holds CCCL 2\.3, not 3\.0 or 3\.1"):
        find_libcudacxx([], laid_out(tmp_path / "old", 2003002))
    with pytest.raises(UserError, match=r"would take the libcu\+\+ in .*old first"):
        find_libcudacxx([str(tmp_path / "old")], laid_out(tmp_path / "new"))
    done = cli("check", write(tmp_path / "a", {"a.cu": ""}), env={"HIPIFY_CCCL_DIR": "/no/such"}, ok=False)
    assert "HIPIFY_CCCL_DIR is /no/such, which holds no" in " ".join(done.stderr.split())


def test_without_it_the_finding_says_what_to_install():
    [found] = translate("#include <cuda/std/tuple>\n").findings
    assert found[0] == "libcudacxx" and "not installed" in found[4]
    assert "pip install 'hipify-cmake[libcudacxx]'" in " ".join(cli("explain", "libcudacxx").stdout.split())


@pytest.mark.parametrize(
    "text",
    [
        "#include <cuda/std/tuple>\n#include <nv/target>\n#include <cuda/std/detail/__config>",
        "#include <cuda/pipeline>\ncuda::atomic<int, cuda::thread_scope_block> a;",
        "#include <cuda_pipeline.h>\n__device__ void f() { __pipeline_commit(); }",
        "__device__ void f(cuda::barrier<S>& b) { if (threadIdx.x == 0) b.arrive(); if (n) b.wait(t); }",
        "#include <cuda/ptx>\nnamespace p = cuda::ptx; int n = p::bfind(cuda::ptx::get_sreg_laneid());",
        "void f(cuda::binary_semaphore<S>& s) { s.acquire(); }",
    ],
)
def test_with_it_there_is_no_finding(installed, text):
    assert findings(text, **installed) == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("#include <cuda/annotated_ptr>", "libcudacxx"),
        ("#include <cuda/std/no_such_header>", "libcudacxx"),
        ("cuda::std::plus p; int n = cuda::ptx::get_sreg_clusterid_x();", "libcudacxx"),
        ("namespace p = ::cuda::ptx; void f() { p::bfind(1); p::mbarrier_init(b, 1); }", "libcudacxx"),
        ("__device__ void f(cuda::barrier<S>& b) { if (warp) b.arrive(); else b.wait(t); }", "spin-lock"),
        ("__device__ void f(cuda::std::counting_semaphore<>* s) { s->acquire(); }", "spin-lock"),
    ],
)
def test_what_cannot_work_is_still_reported(installed, text, code):
    assert [found[0] for found in findings(text, **installed)] == [code]


def test_the_lanes_of_cuda_ptx_are_refused_for_native_warps(installed):
    text = "int n = cuda::ptx::get_sreg_tid_x() + cuda::ptx::get_sreg_laneid();"
    assert [found[0] for found in findings(text, warp_size="native", **installed)] == ["libcudacxx"]


def test_every_function_of_cuda_ptx_without_a_finding_is_defined():
    folder = CHECKOUT / "hipify_cmake/include/hipify/libcudacxx"
    text = (folder / "ptx.h").read_text() + (folder / "instructions.h").read_text()
    defined = {*re.findall(r"\w+", text), *map("get_sreg_{}".format, re.findall(r"REGISTER\((\w+)", text))}
    assert SUPPLIED - defined == set()


def test_a_file_gets_the_headers_that_cub_would_have_brought(tmp_path):
    use = "cuda::std::plus<> add;\n"
    files = {"cub.cuh": "#include <cub/cub.cuh>\ncuda::maximum<> larger;\n", "part.h": use}
    files |= {"explicit.cu": f"#include <cuda/std/functional>\n{use}"}
    files |= {"alias.h": "namespace cuda { namespace std = ::std; }\n"}
    files |= {"own.cu": '#include "alias.h"\n#include "part.h"\n'}
    translated_files(tmp_path, files)
    added = {
        name: re.findall(r"libcudacxx/(\w+)\.h", (tmp_path / "tree" / name).read_text()) for name in files
    }
    assert added == {
        "cub.cuh": ["implied"],
        "part.h": ["implied"],
        "explicit.cu": [],
        "alias.h": ["by_project"],
        "own.cu": ["by_project", "implied"],
    }
