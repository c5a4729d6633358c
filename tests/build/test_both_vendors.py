"""HIPIFY_PLATFORM=nvidia, and the fixtures under the real nvcc. No test here needs a GPU."""

import re

import pytest
from compile_commands import entries_in
from nvidia_toolkit import make_toolkit
from support import CHECKOUT, Project, cmake_lists, one_line, run

NVIDIA = "-DHIPIFY_PLATFORM=nvidia"


@pytest.fixture(scope="module")
def nvcc(tmp_path_factory):
    return f"-DCMAKE_CUDA_COMPILER={make_toolkit(tmp_path_factory.mktemp('nvidia') / 'cuda')}"


def needed(program):
    return set(re.findall(r"NEEDED.*\[lib(\w+)\.so", run("readelf", "-d", program).stdout))


def test_the_typical_project_builds_with_nvcc_as_it_is(project, nvcc):
    made = project("typical")
    made.configure(nvcc)
    made.build()
    assert "100% tests passed" in run("ctest", "--test-dir", made.binary).stdout


def test_the_sample_builds_from_its_originals(tmp_path, nvcc):
    made = Project(tmp_path, CHECKOUT / "sample_project")
    made.configure(nvcc, NVIDIA, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    made.build()
    commands = entries_in(made.binary)
    assert {entry["file"].startswith(str(made.source)) for entry in commands} == {True}
    assert not any("ptx" in entry["file"] for entry in commands)
    assert not (made.binary / "amdgpu").exists()
    libraries = needed(made.binary / "stats_demo")
    assert {"cudart", "cublas"} <= libraries
    assert "cublasLt" not in libraries
    run(made.binary / "stats_demo")


def test_hipify_target_leaves_a_cuda_target_as_it_is(project, nvcc, tmp_path):
    files = {
        "CMakeLists.txt": (CHECKOUT / "tests/projects/converted/CMakeLists.txt").read_text()
        + "set_target_properties(geometry kernels app PROPERTIES CUDA_SEPARABLE_COMPILATION ON)\n"
    }
    made = project("converted", files)
    made.configure(nvcc, NVIDIA)
    made.build()
    assert run(made.binary / "app").stdout == "made 7, vendor 20\n"
    run("cmake", "--install", made.binary, "--prefix", tmp_path / "prefix")
    assert "cudaError_t made" in (tmp_path / "prefix/include/geometry/area.h").read_text()


def test_overrides_and_rules_are_for_amd_only(project, nvcc):
    body = """
        hipify_add_executable(x GLOB "*.cpp" "*.hip" EXCLUDE b.cpp /cuda/ OVERRIDE_DIR amd
          OVERRIDES "rocm/**" RULES rules.toml)
        hipify_add_library(y SOURCES b.cpp LIBRARIES rccl)
        message(STATUS "found: ${HIPIFY_hipblas_FOUND} ${HIPIFY_hipcub_FOUND} ${HIPIFY_rccl_FOUND}")
    """
    files = {
        "a.cpp": "#include <cuda_runtime_api.h>\nint b();\nint main() { return b() + cudaSuccess; }\n",
        "b.cpp": "int c();\nint b() { return c(); }\n",
        "cuda/c.cpp": "int c() { return 0; }\n",
        "rocm/c.cpp": "#error for AMD\n",
        "rules.toml": '[names]\nmain = "other"\n[paths]\ncuda = "rocm"\n',
    }
    files |= dict.fromkeys(["c.hip", "amd/a.cpp", "amd/b.cpp", "amd/more.cpp"], "#error for AMD\n")
    made = project(None, cmake_lists(body) | files)
    assert (
        "found: TRUE TRUE FALSE"
        in made.configure(nvcc, NVIDIA, "-DCMAKE_DISABLE_FIND_PACKAGE_rccl=ON").stdout
    )
    made.build("--target", "x", "x_hipify")
    run(made.binary / "x")
    assert "LIBRARIES of y names rccl" in made.build("--target", "y", ok=False).output


def test_a_missing_nvcc_is_explained(project, monkeypatch):
    monkeypatch.delenv("CUDACXX", raising=False)
    made = project(None, cmake_lists(""))
    hidden = ("-DCMAKE_FIND_ROOT_PATH=/none", "-DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY")
    made.configure("-DHIPIFY_PLATFORM=none")
    assert "nvcc was not found. Do one of these" in one_line(made.configure(NVIDIA, *hidden, ok=False).output)
