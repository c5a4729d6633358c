"""A ROCm in a prefix of its own, as AMD lays it out. Its parts are those of the installed one."""

import os
import re
import shutil
from pathlib import Path

import pytest
from support import cli, cmake_lists, write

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
