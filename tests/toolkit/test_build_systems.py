"""An unedited project for each of Make, autotools, Meson and CMake, built under `run`."""

import os
import re
import sys

import pytest
from simulation import simulate
from support import PROJECTS, contents, gpus_in, run


@pytest.mark.rocm
@pytest.mark.costly(6)
def test_make_builds_in_parallel_and_its_program_runs_on_the_simulator(project, under_run):
    source = project("make").source
    before = contents(source)

    def make(*goals):
        return under_run("make", "-j2", *goals, options=["--simulate"], cwd=source).output

    first = make("test", "from_archive")
    assert "building for gfx90a, as no AMD GPU was found" in first
    assert "warning" not in first
    assert "src/main.cpp: 1488 on 1 GPU" in first  # Three times the sum of 32 lanes, not of 64.
    assert simulate(source / "from_archive").stdout == "src/main.cpp: 1488 on 1 GPU\n"
    made = contents(source)
    assert {name: made[name] for name in before} == before
    assert {os.path.splitext(name)[1] for name in made.keys() - before} == {"", ".o", ".d", ".a"}
    assert "is up to date" in make("app")

    (source / "include/weight.h").write_text("#define WEIGHT 5\n")  # Only the device pass reads it.
    again = make("test")
    assert re.findall(r"-d?c (?:-o \S+ )?(\S+)", again) == ["src/weights.cu"]
    assert "2480 on 1 GPU" in again


@pytest.mark.rocm(7)
@pytest.mark.parametrize("way", ["run", "toolkit"])
def test_configure_finds_cuda_and_make_builds(project, under_run, toolkit, way):
    made = project("autotools")
    made.binary.mkdir()
    run("autoreconf", "--install", cwd=made.source)
    start, options = (under_run, []) if way == "run" else (run, [f"--with-cuda={toolkit}"])
    start("../source/configure", *options, cwd=made.binary)
    found = re.findall(r"#define HAVE_(LIB\w+|CU\w+|NPP_H) 1", (made.binary / "config.h").read_text())
    assert found == ["CUBLAS_V2_H", "CUDA_RUNTIME_H", "LIBCUBLAS", "LIBCUDART", "LIBNVIDIA_ML"]
    assert "warning" not in start("make", cwd=made.binary).output
    assert gpus_in(made.binary / "fill") == {"gfx90a"}
    assert run(made.binary / "fill").stdout == "CUDA 12040\n"


@pytest.mark.rocm(7)
def test_meson_finds_the_language_and_the_dependency(project, under_run):
    made = project("meson", {"main.cpp": (PROJECTS / "autotools/main.cpp").read_text()})

    def start(*command):
        return under_run(*command, options=["--arch", "gfx942"]).output

    configured = start(sys.executable, "-m", "mesonbuild.mesonmain", "setup", made.binary, made.source)
    assert re.search(r"dependency CUDA .* found: YES 12\.4", configured, re.IGNORECASE)
    start("ninja", "-C", made.binary)
    assert gpus_in(made.binary / "libkernels.so") == {"gfx942"}
    assert run(made.binary / "fill").stdout == "CUDA 12040\n"
    assert "no work to do" in start("ninja", "-C", made.binary)
    made.write({"value.h": "#define VALUE 2\n"})
    assert re.findall(r"Compiling (\S+)", start("ninja", "-n", "-C", made.binary)) == ["Cuda"]


@pytest.mark.rocm(7)
def test_a_cmake_that_the_command_starts_takes_the_drop_in(project, under_run):
    lists = "cmake_minimum_required(VERSION 3.25)\nproject(p CXX CUDA)\nadd_executable(app app.cu)\n"
    made = project(None, {"CMakeLists.txt": lists, "app.cu": "__global__ void k() {}\nint main() {}\n"})
    under_run("cmake", "-S", made.source, "-B", made.binary, options=["--arch", "gfx1100"])
    made.build()
    assert gpus_in(made.binary / "app") == {"gfx1100"}
