"""A ROCm in a prefix of its own, as AMD lays it out. Its parts are those of the installed one."""

import os
import re
import shutil
from pathlib import Path

import pytest
from support import cli, cmake_lists, one_line, write

from hipify_cmake.toolchain.compiler import find_compiler

pytestmark = pytest.mark.rocm(7)


@pytest.fixture
def prefix(tmp_path):
    root = tmp_path / "opt/rocm"
    shutil.copytree("/usr/include/hip", root / "include/hip")
    for package in ("hip", "hip-lang"):
        (real,) = Path("/usr/lib").glob(f"*/cmake/{package}/{package}-config.cmake")
        write(root, {f"lib/cmake/{package}/{real.name}": f'include("{real}")\n'})
    (root / "lib/llvm/bin").mkdir(parents=True)
    (root / "lib/llvm/bin/clang++").symlink_to(find_compiler("/usr"))
    (root / "amdgcn").symlink_to(next(Path("/usr/lib").glob("llvm-*/lib/clang/*/amdgcn")))
    return root


def test_it_is_found_and_an_upgrade_takes_one_build(project, prefix, monkeypatch):
    monkeypatch.setenv("ROCM_PATH", str(prefix))
    source = "#include <cuda_runtime_api.h>\n#ifdef UNKNOWN\nauto f = cudaDeviceGetLimit;\n#endif\n"
    made = project(None, cmake_lists("hipify_add_library(x OBJECT SOURCES a.cpp)") | {"a.cpp": source})
    assert f"in {prefix}, with" in made.configure().stdout
    assert f"{prefix}/lib/llvm/bin/clang++" in (made.binary / "CMakeCache.txt").read_text()
    assert str(prefix) in cli("doctor").stdout
    made.build()
    assert "hipDeviceGetLimit" in (made.binary / "amdgpu/x/a.cpp").read_text()

    # As a package manager does it: new files, with old times, are moved into place.
    for header in (prefix / "include/hip").rglob("*.h"):
        text = header.read_text(errors="replace")
        if "hipDeviceGetLimit" in text:
            new = header.with_suffix(".new")
            new.write_text(re.sub(r"\bhipDeviceGetLimit\b", "hipDeviceGetBound", text))
            os.utime(new, (1e9, 1e9))
            new.replace(header)
    output = made.build().output
    assert "cudaDeviceGetLimit needs hipDeviceGetLimit, which the installed ROCm lacks" in output
    assert "Building CXX" in output
    assert "no work to do" in made.build().stdout


@pytest.mark.parametrize("variable", ["ROCM_HOME", "CMAKE_PREFIX_PATH"])
def test_a_prefix_with_rocm_in_a_folder_of_its_release_is_found(project, prefix, variable):
    top = prefix.with_name("top")
    top.mkdir()
    root = prefix.rename(top / "core-7.14")
    made = project(None, cmake_lists("hipify_add_library(x OBJECT SOURCES a.cpp)") | {"a.cpp": ""})
    output = made.configure(f"-D{variable}={top}").stdout
    assert f"in {root}, with" in output and f"because {variable} names it" in output


def test_a_broken_package_stops_no_configure_and_its_library_can_still_be_linked(project, tmp_path):
    """The package is the real one, without the library that it names."""
    (package,) = Path("/usr/lib").glob("*/cmake/hipsolver")
    shutil.copytree(package, tmp_path / "broken" / package.relative_to("/usr"))
    body = """add_executable(x a.cpp)
        target_link_libraries(x PRIVATE roc::hipsolver)
        if(ASK)
          find_package(hipsolver)
        endif()"""
    source = (
        "#include <hipsolver/hipsolver.h>\nint main(int n, char**) { return n > 9 && hipsolverCreate(0); }\n"
    )
    made = project(None, cmake_lists(body) | {"a.cpp": source})
    made.configure(f"-DCMAKE_PREFIX_PATH={tmp_path}/broken")
    made.build()
    assert "does not exist" in one_line(made.configure("-DASK=ON", ok=False).output)
