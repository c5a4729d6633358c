"""The main job, outside the checkout, from each way to get the product."""

import os
import shutil
import sys
import venv

import pytest
from support import CHECKOUT, ROCM_MAJOR, run, write

PACKAGED = ("cmake", "hipify_cmake", "CMakeLists.txt", "README.md", "pyproject.toml")
HEAD = "cmake_minimum_required(VERSION 3.25)\nproject(user LANGUAGES CXX)\n"
TARGET = 'hipify_add_executable(app GLOB "*.cu" EXCLUDE "skip.cu" RULES rules.toml)\n'
KERNEL = """#include <stdio.h>
__global__ void k() { __syncwarp(); }
int main() { printf("%d", Answer + cudaSuccess); }
"""


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository, with a wheel and an sdist in `dist`."""
    folder = tmp_path_factory.mktemp("repository")
    run("cp", "-r", *PACKAGED, ".gitignore", folder, cwd=CHECKOUT)
    run("git", "init", "-q", "-b", "main", folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-qm", "all", cwd=folder)
    run(sys.executable, "-m", "build", "--no-isolation", cwd=folder)
    return folder


def environment_with(folder, *requirements, python=None):
    if python:
        run(python, "-m", "venv", "--without-pip", folder)
    else:
        venv.create(folder, symlinks=True)
    run(sys.executable, "-m", "pip", "--python", folder / "bin/python", "install", "-q", *requirements)
    return {**os.environ, "PATH": f"{folder}/bin:{os.environ['PATH']}", "PYTHONPATH": ""}


def main_job(folder, prelude, environment, *options):
    """In a root the program is built and run. Elsewhere its tree is generated."""
    files = {"a.cu": KERNEL, "skip.cu": "?", "rules.toml": '[names]\nAnswer = "42"\n'}
    source = write(folder / "source", files | {"CMakeLists.txt": HEAD + prelude + TARGET})
    platform = f"-DHIPIFY_PLATFORM={'amd' if ROCM_MAJOR else 'none'}"
    run("cmake", "-S", source, "-B", folder / "build", platform, *options, env=environment, cwd=folder)
    run("cmake", "--build", folder / "build", env=environment, cwd=folder)
    assert "42 + hipSuccess" in (folder / "build/amdgpu/app/a.cu").read_text()
    assert not ROCM_MAJOR or run(folder / "build/app").stdout == "42"


def on_host_and_in(release):
    return pytest.mark.parametrize("place", ["host", pytest.param("rocm", marks=pytest.mark.rocm(release))])


@on_host_and_in(7)
def test_a_wheel_is_found_through_path(repository, tmp_path, place):
    environment = environment_with(tmp_path / "env", *repository.glob("dist/*.whl"))
    prelude = """
        find_package(HipifyCMake 99 QUIET)
        if(HipifyCMake_FOUND)
          message(FATAL_ERROR "a version that does not exist was found")
        endif()
        find_package(HipifyCMake 0.1 REQUIRED)
    """
    main_job(tmp_path, prelude, environment)


@pytest.mark.parametrize("kind", ["sdist", "git"])
def test_an_install_from_source(repository, tmp_path, kind):
    requirement = next(repository.glob("dist/*.tar.gz")) if kind == "sdist" else f"git+file://{repository}"
    environment = environment_with(tmp_path / "env", requirement)
    module = run("hipify-cmake", "cmake-dir", env=environment, cwd=tmp_path).stdout.strip()
    assert module.startswith(f"{tmp_path}/env/")
    main_job(tmp_path, "include(HipifyTargets)\n", environment, f"-DCMAKE_MODULE_PATH={module}")


@on_host_and_in(5)
def test_fetchcontent(repository, tmp_path, place):
    prelude = f"""
        include(FetchContent)
        FetchContent_Declare(hipify GIT_REPOSITORY "{repository}" GIT_TAG main)
        FetchContent_MakeAvailable(hipify)
        include(HipifyTargets)
    """
    main_job(tmp_path, prelude, os.environ)


def test_the_oldest_python_and_cmake(repository, tmp_path):
    python = run(CHECKOUT / "tools/checks/oldest-python").stdout.strip()
    environment = environment_with(
        tmp_path / "env", *repository.glob("dist/*.whl"), "cmake==3.25.*", python=python
    )
    assert run("python", "--version", env=environment).stdout.startswith("Python 3.10.")
    assert shutil.which("cmake", path=environment["PATH"]).startswith(f"{tmp_path}/env/")
    main_job(tmp_path, "find_package(HipifyCMake REQUIRED)\n", environment)
    report = run("hipify-cmake", "check", "source", env=environment, cwd=tmp_path).stdout
    assert "2 of 2 files ready" in report


@pytest.mark.rocm(5)
def test_the_oldest_cmake_that_finds_debians_rocm(repository, tmp_path):
    environment = environment_with(tmp_path / "env", *repository.glob("dist/*.whl"), "cmake==3.27.*")
    assert run("cmake", "--version", env=environment).stdout.startswith("cmake version 3.27.")
    main_job(tmp_path, "find_package(HipifyCMake REQUIRED)\n", environment)
