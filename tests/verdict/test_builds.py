"""`check -B` and `fix -B` take the units, definitions and settings from a configured build."""

import json
import sys

import pytest
from support import CHECKOUT, cli, cmake_lists, contents, one_line, run, write

BAD = "cudaCtxResetPersistingL2Cache();"
FILES = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.25)
        project(p LANGUAGES CXX CUDA)
        add_library(core STATIC core/heap.cu)
        target_include_directories(core PUBLIC core/include)
        add_library(ops STATIC ops/plain.cu ops/cached.cu ops/lost.cpp ops/old.cpp)
        target_link_libraries(ops PRIVATE core)
        target_compile_definitions(ops PRIVATE LEVEL=2)
        add_library(user STATIC user.cu)
        target_include_directories(user SYSTEM PRIVATE vendor)
        set_source_files_properties(ops/cached.cu PROPERTIES COMPILE_DEFINITIONS WANT_CACHE)
    """,
    "core/include/cache.h": f"#pragma once\n#ifdef WANT_CACHE\ninline void f() {{ {BAD} }}\n#endif\n",
    "core/heap.cu": """#include <cache.h>
        template <class T> struct Base { __device__ T top(T x) { return x; } };
        template <class T> struct Heap : Base<T> { __device__ T peek(T x) { return top(x); } };
        __global__ void k(int* x) { *x = Heap<int>().peek(*x); }
    """,
    "ops/plain.cu": f"#include <cache.h>\n#if LEVEL != 2\n{BAD}\n#endif\n",
    "ops/cached.cu": "#include <cache.h>\n",
    "ops/lost.cpp": "#include <string>\n#include <no/such.h>\n",
    "ops/old.cpp": """#include <cstdlib>
        #if __GLIBC__ < 2
        #include <other/libc.h>
        #endif
        #if LEVEL < 3 && !NEW && __GNUC__ > 4 && !defined(__clang__)
        #error too old
        #endif
    """,
    "user.cu": "#include <tool.cuh>\n",
    "vendor/tool.cuh": f"#include <cuda_runtime.h>\ninline void tool() {{ {BAD} }}\n",
    "unbuilt.cu": BAD,
}
SEEN_WITHOUT_COMPILING = [
    ("core/include/cache.h", 3, "no-twin"),
    ("ops/lost.cpp", 2, "missing-header"),
    ("ops/old.cpp", 6, "error-directive"),
    ("vendor/tool.cuh", 2, "no-twin"),
]


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    top = write(tmp_path_factory.mktemp("top"), {f"src/{name}": text for name, text in FILES.items()})
    cli("configure", "-S", top / "src", "-B", top / "build", "-GNinja", "-DCMAKE_HIP_ARCHITECTURES=gfx90a")
    before = contents(top)
    yield top / "build"
    assert contents(top) == before


def check(build, *options):
    report = json.loads(cli("check", "-B", build, "--format=json", *options, ok=False).stdout)
    return [(each["path"], each["line"], each["code"]) for each in report["findings"]], report["units"]


@pytest.mark.rocm(7)
def test_each_unit_has_its_own_definitions_and_folders(build):
    findings, units = check(build)
    assert findings == SEEN_WITHOUT_COMPILING
    assert {(unit["path"], unit["target"]) for unit in units if unit["ready"]} == {
        ("core/heap.cu", "core"),
        ("ops/plain.cu", "ops"),
    }
    assert {unit["path"]: unit["blocked_by"] for unit in units}["ops/cached.cu"] == ["core/include/cache.h"]


@pytest.mark.rocm(7)
def test_compiling_adds_what_only_types_show(build):
    assert check(build, "--compile")[0] == [
        ("core/heap.cu", 3, "dependent-base-member"),
        *SEEN_WITHOUT_COMPILING,
    ]


@pytest.mark.rocm(7)
def test_the_patch_is_relative_to_the_source_folder(build, tmp_path):
    run("git", "apply", input=cli("fix", "-B", build, ok=False).stdout, cwd=write(tmp_path, FILES))
    assert "this->top(x)" in (tmp_path / "core/heap.cu").read_text()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-B", "."], "holds no build"),
        (["-B", ".", "-DX"], "Change them in CMake"),
        ([], "DIR|FILE -B is required"),
    ],
)
def test_bad_arguments(tmp_path, arguments, words):
    done = cli("check", *arguments, cwd=tmp_path, ok=False)
    assert done.returncode == 2
    assert words in done.stderr


def configure(top, body, files, *options):
    write(top / "src", cmake_lists(body) | files)
    module = f"-DCMAKE_MODULE_PATH={CHECKOUT / 'cmake'}", f"-DHIPIFY_PYTHON={sys.executable}"
    run(
        "cmake", "-S", top / "src", "-B", top / "build", "-DCMAKE_HIP_ARCHITECTURES=gfx90a", *module, *options
    )
    return top / "build"


@pytest.mark.rocm(7)
def test_unity_files_and_precompiled_headers_need_no_build(tmp_path):
    body = """
        add_library(ops STATIC a.cpp b.cpp)
        target_precompile_headers(ops PRIVATE common.h <cstddef>)
        set_target_properties(ops PROPERTIES UNITY_BUILD ON)
        hipify_target(ops)
    """
    files = {
        "common.h": "#define WANT_CACHE\n#include <cuda_runtime_api.h>\ncudaStream_t stream();\n",
        "a.cpp": "std::size_t a() { return !stream(); }\n",
        "b.cpp": f"#ifdef WANT_CACHE\nvoid b() {{ {BAD} }}\n#endif\n",
    }
    build = configure(tmp_path, body, files)
    for options in ((), ("--compile",)):
        findings, units = check(build, *options)
        assert findings == [("b.cpp", 2, "no-twin")]
        assert [unit["ready"] for unit in units] == [True, False]


@pytest.mark.rocm(7)
def test_a_header_that_make_will_generate_is_not_missing(tmp_path):
    body = """
        add_custom_command(OUTPUT table.inc COMMAND ${CMAKE_COMMAND} -E touch table.inc)
        add_library(ops STATIC a.cpp table.inc)
        target_include_directories(ops PRIVATE ${CMAKE_BINARY_DIR})
        hipify_target(ops)
    """
    files = {"a.cpp": '#include <cuda_runtime.h>\n#include "table.inc"\n#include "able.inc"\n'}
    assert check(configure(tmp_path, body, files, "-GUnix Makefiles"))[0] == [("a.cpp", 3, "missing-header")]


def test_a_build_that_only_translates_is_checked_but_not_compiled(tmp_path):
    body = """
        add_custom_command(OUTPUT made.cu COMMAND ${CMAKE_COMMAND} -E touch made.cu)
        hipify_add_library(ops STATIC SOURCES a.cu ${CMAKE_CURRENT_BINARY_DIR}/made.cu)
        target_compile_definitions(ops PRIVATE WANT_CACHE)
    """
    files = {"a.cu": f"#ifdef WANT_CACHE\n{BAD}\n#endif\n", "unbuilt.cu": BAD}
    build = configure(tmp_path, body, files, "-DHIPIFY_PLATFORM=none")
    assert check(build)[0] == [("a.cu", 2, "no-twin")]
    assert "yet to generate ../build/made.cu" in one_line(cli("check", "-B", build, ok=False).stdout)
    assert "compiling needs ROCm" in cli("check", "-B", build, "--compile", ok=False).stderr
