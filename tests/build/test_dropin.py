"""Unedited CUDA projects build for AMD, and what they install serves plain C++."""

import os
import shlex
import sys

import pytest
from compile_commands import entries_in
from support import CHECKOUT, ROCM_MAJOR, Project, cli, contents, one_line, run

DROP_IN = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={CHECKOUT}/cmake/HipifyDropIn.cmake"


def commands(folder):
    entries = entries_in(folder)
    return {os.path.basename(e["file"]): e.get("arguments") or shlex.split(e["command"]) for e in entries}


@pytest.fixture(scope="module")
def typical(tmp_path_factory):
    """Each root takes another generator."""
    made = Project(tmp_path_factory.mktemp("typical"), "typical")
    before = contents(made.source)
    generator = "Ninja" if ROCM_MAJOR == 7 else "Unix Makefiles"
    made.log = cli("configure", "-S", made.source, "-B", made.binary, "-G", generator, "-Werror=dev").output
    made.log += made.build().output
    assert contents(made.source) == before
    return made


@pytest.mark.rocm
def test_the_typical_project_passes_its_test(typical):
    assert "100% tests passed" in run("ctest", "--test-dir", typical.binary).stdout
    assert "warning" not in typical.log.lower()
    assert "libhipblas" in run("readelf", "-d", typical.binary / "solver/libsolver.so").stdout


@pytest.mark.rocm
def test_device_code_is_linked_across_libraries(typical):
    assert b"scale_kernelEPf.kd" in (typical.binary / "solver/libsolver.so").read_bytes()
    assert b"smooth_kernelEPKfPfi.kd" in (typical.binary / "app/demo").read_bytes()


@pytest.mark.rocm(7)
def test_flags_reach_the_units_that_they_were_for(typical):
    units = commands(typical.binary)
    fast = {"-fgpu-flush-denormals-to-zero", "-fgpu-default-stream=per-thread", "-fgpu-rdc", "-Wall"}
    assert fast <= set(units["stencil.cu"])
    assert fast.isdisjoint(units["norm.cpp"])
    assert "-ffp-contract=off" in units["scale.cu"]
    assert "-ffp-contract=off" not in units["stencil.cu"]
    assert "dropped -maxrregcount=64 (in field_flags)" in typical.log


@pytest.mark.rocm(7)
def test_builds_are_incremental(typical):
    def work():
        lines = typical.build().stdout.splitlines()
        return [line.split("/")[-1] for line in lines if "Building" in line], "".join(lines)

    compiled, output = work()
    assert (compiled, "Translating" in output, "Linking" in output) == ([], False, False)
    header = typical.source / "solver/include/field/solver.h"
    header.write_text(header.read_text() + '#include "later.h"\n')
    typical.write({"solver/include/field/later.h": "#pragma once\ncudaStream_t later();\n"})
    assert sorted(work()[0]) == ["main.cpp.o", "norm.cpp.o", "scale.cu.o"]
    header.write_text(header.read_text().replace('#include "later.h"\n', ""))
    assert len(work()[0]) == 3
    assert "Translating" not in work()[1]


@pytest.mark.rocm
def test_plain_cxx_uses_the_installed_package_without_python(typical, tmp_path):
    run("cmake", "--install", typical.binary, "--prefix", "/p", env=os.environ | {"DESTDIR": str(tmp_path)})
    manifest = (typical.binary / "install_manifest.txt").read_text().split()
    assert sorted(contents(tmp_path / "p")) == sorted(path.removeprefix("/p/") for path in manifest)
    prefix = (tmp_path / "p").rename(tmp_path / "moved")
    texts = b"".join(
        text for name, text in contents(prefix).items() if name.endswith((".cmake", ".h", ".ld"))
    )
    for foreign in (CHECKOUT, typical.source, typical.binary, "python"):
        assert str(foreign).encode() not in texts

    consumer = Project(tmp_path, "typical_consumer")
    run(
        *(
            "cmake",
            "-S",
            consumer.source,
            "-B",
            consumer.binary,
            "-G",
            "Ninja",
            f"-DCMAKE_PREFIX_PATH={prefix}",
        ),
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
    )
    log = consumer.build("--verbose").stdout
    assert not [
        word for word in ("clang", "-x hip", "--offload", "-fgpu", "-include", "--hip") if word in log
    ]
    assert run(consumer.binary / "with_static").stdout == "field 1.4.2, settings 35\n"
    assert run(consumer.binary / "with_shared").stdout == "setting 7\n"
    assert b"smooth_kernelEPKfPfi.kd" in (consumer.binary / "with_static").read_bytes()


@pytest.mark.rocm(7)
def test_an_editor_can_parse_the_originals(typical):
    typical.build("--target", "hipify_clangd")
    units = commands(typical.binary / "clangd")
    for name, folder in (("stencil.cu", "core"), ("norm.cpp", "solver")):
        assert units[name][units[name].index("-c") + 1] == str(typical.source / folder / name)
        run(*units[name], "-fsyntax-only", "-w", cwd=typical.binary)


@pytest.fixture(scope="module")
def old_style(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("old_style"), "old_style")
    command = ("cmake", "-S", made.source, "-B", made.binary, "-G", "Ninja", DROP_IN)
    made.log = run(*command, f"-DHIPIFY_PYTHON={sys.executable}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON").output
    made.build()
    return made


@pytest.mark.rocm(5)
def test_the_old_module_and_generated_sources(old_style):
    assert run(old_style.binary / "app").stdout == "flags 7, made 1\n"
    old_style.write({"lib/made.in": '#include "old.h"\ncudaError_t made() { return cudaErrorUnknown; }\n'})
    old_style.build()
    assert run(old_style.binary / "app").stdout == "flags 7, made 0\n"


@pytest.mark.rocm(5)
def test_configure_checks_compile_for_real(old_style):
    assert "checks: CUDA 12.4, [1] [] [] [12040] [1]" in old_style.log


@pytest.mark.rocm(5)
def test_a_target_without_cuda_is_left_alone(old_style):
    words = commands(old_style.binary)["tool.cpp"]
    assert words[-1] == str(old_style.source / "tool/tool.cpp")
    assert not any("HIP" in word for word in words)


@pytest.mark.rocm(5)
def test_installed_headers_are_translated_but_sources_never(old_style, tmp_path):
    for _ in range(2):
        run("cmake", "--install", old_style.binary, "--prefix", tmp_path)
        assert "void wait(hipStream_t stream)" in (tmp_path / "include/unused.h").read_text()
    assert sorted(contents(tmp_path)) == ["include/old.h", "include/unused.h"]
    before = contents(old_style.source)
    run("cmake", "--install", old_style.binary, "--prefix", old_style.source / "lib")
    assert contents(old_style.source) == before


@pytest.mark.rocm(5)
def test_ptx_has_no_amd_form(old_style):
    done = run(old_style.binary / "CMakeFiles/hipify-cuda/bin/nvcc", "-ptx", "a.cu", ok=False)
    assert "has no AMD form" in done.output


def test_the_trees_need_no_toolchain(project):
    made = project("typical", {"mine.cmake": 'message(STATUS "my own include")\n'})
    mine = f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={made.source}/mine.cmake"
    arguments = ("-S", made.source, "-B", made.binary, "-G", "Ninja", "-DHIPIFY_PLATFORM=none")
    assert "my own include" in cli("configure", *arguments, mine).stdout
    made.build()
    assert "hipblasSasum" in (made.binary / "solver/amdgpu/solver/solver/norm.cpp").read_text()
    again = cli("configure", *arguments, "-DHIPIFY_DROP_IN_ARGUMENTS=BLAS;rocblas")
    assert "my own include" in again.stdout
    made.build()
    assert "hipblasSasum" not in (made.binary / "solver/amdgpu/solver/solver/norm.cpp").read_text()
    wrong = cli("configure", *arguments, "-DHIPIFY_DROP_IN_ARGUMENTS=BLASS;rocblas", ok=False)
    assert "HIPIFY_DROP_IN_ARGUMENTS: unknown argument 'BLASS'" in one_line(wrong.output)
    old = cli("configure", *arguments, "-DHIPIFY_DROP_IN_ARGUMENTS=", "-DHIPIFY_CUDA_VERSION=10020", ok=False)
    assert "-DHIPIFY_CUDA_VERSION=11000" in one_line(old.output)


def test_configure_names_its_mistakes(project, tmp_path):
    made = project(None, {"CMakeLists.txt": "", "cuda/CMakeCache.txt": "CMAKE_CUDA_COMPILER:FILEPATH=nvcc\n"})
    for arguments, words in (
        (("-S", tmp_path, "-B", made.binary), "there is no CMakeLists.txt"),
        (("-S", made.source), "needs a build folder"),
        (("-S", made.source, "-B", made.source / "cuda"), "was configured for CUDA"),
    ):
        done = cli("configure", *arguments, ok=False)
        assert (done.returncode, words in done.stderr) == (2, True)
