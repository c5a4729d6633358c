"""`check -B` and `fix -B` take the units, definitions and settings from a configured build."""

import json

import pytest
from support import cli, contents, run, write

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
    "ops/old.cpp": "#if LEVEL < 3\n#error too old\n#endif\n",
    "unbuilt.cu": BAD,
}
SEEN_WITHOUT_COMPILING = [
    ("core/include/cache.h", 3, "no-twin"),
    ("ops/lost.cpp", 2, "missing-header"),
    ("ops/old.cpp", 2, "error-directive"),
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
        (["-B", "."], "no build folder"),
        (["-B", ".", "-DX"], "Change them in CMake"),
        ([], "DIR -B is required"),
    ],
)
def test_bad_arguments(tmp_path, arguments, words):
    done = cli("check", *arguments, cwd=tmp_path, ok=False)
    assert done.returncode == 2
    assert words in done.stderr
