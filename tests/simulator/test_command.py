"""`hipify-cmake simulate` and HIPIFY_SIMULATE, around the runs themselves."""

import os
import shutil
import sys
import zipfile

import pytest
from simulation import CACHE, build_for_simulator, ctest, simulate
from support import CHECKOUT, Project, cli, cmake_lists, run

KERNEL = """
#include <cstdio>
__global__ void answer() { printf("%d\\n", 6 * 7); }
int main() {
  answer<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
"""
TESTED = "enable_testing()\nadd_test(NAME app COMMAND app)\n"


def test_it_needs_a_program():
    assert "needs a program" in cli("simulate", "--", ok=False).stderr


def test_it_needs_rocm():
    assert "needs ROCm" in cli("simulate", "--", "true", ok=False).stderr


@pytest.mark.rocm(7)
def test_a_missing_program_is_named():
    done = simulate("./absent", ok=False)
    assert done.returncode == 2
    assert "./absent: this cannot be run" in done.stderr


@pytest.mark.rocm(7)
def test_arguments_reach_the_program_as_they_are():
    assert simulate("printf", "[%s]", "--arch", "--", "-h", "a b").stdout == "[--arch][--][-h][a b]"


@pytest.mark.rocm(7)
def test_a_checkout_simulates_with_no_package_installed(programs):
    bare_python = [sys.executable, "-I", "-S", CHECKOUT / "hipify_cmake" / "__main__.py"]
    command = [*bare_python, "simulate", "--", programs.binary / "runtime", "printing"]
    assert run(*command, env=os.environ | {"HIPIFY_SIMULATE_CACHE": str(CACHE)}).stdout.startswith("0 0.50")


@pytest.mark.rocm(7)
def test_switching_it_on_in_a_cuda_project(tmp_path):
    lists = (
        "cmake_minimum_required(VERSION 3.25)\nproject(app CUDA)\nenable_testing()\nadd_subdirectory(app)\n"
    )
    inner = f"add_executable(app app.cu)\n{TESTED}"
    project = Project(
        tmp_path, None, {"CMakeLists.txt": lists, "app/CMakeLists.txt": inner, "app/app.cu": KERNEL}
    )
    program = project.binary / "app" / "app"
    cli("configure", "-S", project.source, "-B", project.binary, "-G", "Ninja")
    project.build()
    assert "Configure with -DHIPIFY_SIMULATE=ON" in simulate(program, ok=False).stderr

    build_for_simulator(project)
    ctest(project)
    run("objcopy", "--dump-section", f".hip_fatbin={tmp_path}/gpu", program, tmp_path / "copy")
    assert b"_Z6answerv.kd" in (tmp_path / "gpu").read_bytes()


@pytest.mark.rocm(7)
def test_the_wheel_simulates_and_compiles_a_unit_once(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, CHECKOUT)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    project = Project(
        tmp_path, None, cmake_lists("hipify_add_executable(app SOURCES app.cu)") | {"app.cu": KERNEL}
    )
    build_for_simulator(project, f"-DCMAKE_MODULE_PATH={tmp_path}/site/hipify_cmake/cmake")
    simulate("true")
    # The library's name follows from its sources, so a wheel that lacks one would have to build its own.
    cache = shutil.copytree(
        CACHE, tmp_path / "a cache", ignore=shutil.ignore_patterns("unit-*", "*.work", "*.lock")
    )
    libraries = set(os.listdir(cache))
    variables = {"PYTHONPATH": str(tmp_path / "site"), "HIPIFY_SIMULATE_CACHE": str(cache)}

    def units_after_a_run():
        assert simulate(project.binary / "app", env=variables, cwd=tmp_path).stdout == "42\n"
        return {path: path.stat().st_ino for path in cache.iterdir() if path.name not in libraries}

    first = units_after_a_run()
    assert len(first) == 1
    assert units_after_a_run() == first
