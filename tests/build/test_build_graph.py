"""The build graph with real compilers: one build is right, and does no more than it must."""

import shutil
import sys

import pytest
from support import CHECKOUT, cmake_lists, run

RUNTIME = "#include <cuda_runtime_api.h>\n"


@pytest.mark.parametrize(
    "generator",
    [
        pytest.param("Ninja", marks=pytest.mark.rocm(7)),
        pytest.param("Unix Makefiles", marks=pytest.mark.rocm(5)),
    ],
)
def test_every_kind_of_edit(generator):
    assert " passed, 0 failed" in run(sys.executable, "tools/builds/stress", generator, cwd=CHECKOUT).stdout


def test_an_ordinary_edit_costs_no_configure_on_ninja(project):
    made = project(None, cmake_lists('hipify_add_library(x GLOB "src/**")') | {"src/a.cu": "", "new.h": ""})
    made.configure("-DHIPIFY_PLATFORM=none")
    made.build()
    made.write({"src/a.cu": '#include "../new.h"\n#include <cublas_v2.h>\n'})
    output = made.build().stdout
    assert "Translating x" in output
    assert "Configuring" not in output
    assert (made.binary / "amdgpu/x/new.h").exists()


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_a_build_folder_among_the_sources_comes_to_rest(project, generator):
    body = """
        configure_file(version.in version.h)
        hipify_add_library(x GLOB "**" INCLUDE_DIRS . "${CMAKE_BINARY_DIR}")
    """
    files = {"a.cu": '#include "version.h"\n#include "absent/x.h"\n', "version.in": "CUDA_VERSION"}
    made = project(None, cmake_lists(body) | files)
    made.binary = made.source / "build"
    made.configure("-DHIPIFY_PLATFORM=none", generator=generator)
    assert "Translating" in made.build().stdout
    again = made.build().stdout
    assert "Translating" not in again
    assert "Configuring" not in again


def test_an_upgrade_of_this_package_translates_again(project, tmp_path):
    for folder in ("cmake", "hipify_cmake"):
        shutil.copytree(CHECKOUT / folder, tmp_path / "copy" / folder)
    made = project(
        None, cmake_lists("hipify_add_library(x SOURCES a.cu b.cu)") | {"a.cu": "cudaNew", "b.cu": ""}
    )
    made.configure("-DHIPIFY_PLATFORM=none", f"-DCMAKE_MODULE_PATH={tmp_path}/copy/cmake")
    made.build()
    untouched = (made.binary / "amdgpu/x/b.cu").stat().st_mtime_ns
    with (tmp_path / "copy/hipify_cmake/mappings/names/runtime.tsv").open("a") as table:
        table.write("cudaNew\thipNew\tsame\n")
    made.build()
    assert (made.binary / "amdgpu/x/a.cu").read_text().endswith("hipNew")
    assert (made.binary / "amdgpu/x/b.cu").stat().st_mtime_ns == untouched


@pytest.mark.rocm(7)
def test_a_second_build_folder_compiles_nothing_anew_with_ccache(project, tmp_path, monkeypatch):
    body = """
        add_compile_options("-fdebug-prefix-map=${CMAKE_BINARY_DIR}=.")
        hipify_add_library(x GLOB "*.cu" "*.cpp" INCLUDE_DIRS include)
    """
    sources = {
        "a.cu": '#include "x.h"\n__global__ void k() {}\n',
        "b.cpp": '#include "x.h"\n',
        "include/x.h": RUNTIME,
    }
    made = project(None, cmake_lists(body) | sources)
    monkeypatch.setenv("CCACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("CCACHE_BASEDIR", str(tmp_path))
    launchers = [f"-DCMAKE_{language}_COMPILER_LAUNCHER=ccache" for language in ("CXX", "HIP")]
    counts = []
    for folder in ("first", "second"):
        made.binary = tmp_path / folder
        made.configure("-DCMAKE_BUILD_TYPE=Debug", *launchers)
        run("ccache", "--zero-stats")
        made.build()
        stats = dict(line.split() for line in run("ccache", "--print-stats").stdout.splitlines())
        hits = int(stats["direct_cache_hit"]) + int(stats["preprocessed_cache_hit"])
        counts.append((hits, int(stats["cache_miss"])))
    assert counts == [(0, 2), (2, 0)]


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_a_file_that_is_saved_while_it_is_translated_is_picked_up(project, generator):
    body = "set(CMAKE_UNITY_BUILD ON)\nhipify_add_library(x SOURCES a.cu HOOKS hook.py)"
    made = project(None, cmake_lists(body) | {"a.cu": '#include "a.h"\n'})
    hook = f"""def after(text, path):
    if "old" in text:
        open({str(made.source / "a.h")!r}, "w").write(text.replace("old", "new"))
    return text
"""
    made.write({"hook.py": hook})
    made.configure("-DHIPIFY_PLATFORM=none", generator=generator)
    for number in range(2):
        made.write({"a.h": f"int old{number};"})
        made.build()
        made.build()
        assert (made.binary / "amdgpu/x/a.h").read_text().endswith(f"int new{number};")
