"""What configuring makes of the PyTorch that it finds."""

import os
import shlex

import pytest
from compile_commands import entries_in
from support import Project, cmake_lists, one_line
from torch_folders import LIBRARIES, add_empty_libraries, make_torch

FILES = cmake_lists(
    """hipify_add_library(ops MODULE PROFILE torch GLOB "*.cu" "*.cpp")
    set_target_properties(ops PROPERTIES OUTPUT_NAME _ops CXX_STANDARD 14)
    target_compile_options(ops PRIVATE ${OPTIONS})"""
) | {"kernel.cu": "at::cuda::CUDAGuard guard(0);\n", "host.cpp": ""}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """One build folder for all, as finding the compilers takes seconds."""
    project = Project(tmp_path_factory.mktemp("torch"), None, FILES)
    add_empty_libraries(make_torch(project.source.parent))
    configure(project, project.source.parent / "torch")
    return project


def configure(project, torch, *options, ok=True, **variables):
    options = (f"-DHIPIFY_TORCH_DIR={torch}", "-DOPTIONS=", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options)
    return one_line(project.configure(*options, ok=ok, env=os.environ | variables).output)


def flags(project, unit):
    entries = entries_in(project.binary)
    (command,) = [entry["command"] for entry in entries if entry["file"].endswith(unit)]
    return set(shlex.split(command))


@pytest.mark.rocm(7)
@pytest.mark.parametrize("cuda", [None, "12.4"], ids=["cpu", "cuda"])
def test_a_pytorch_that_is_no_rocm_build_is_an_error(shared, tmp_path, cuda):
    torch = make_torch(tmp_path, hip=None, cuda=cuda)
    output = configure(shared, torch, ok=False)
    assert f"PyTorch 2.99.0 in {torch} is not a ROCm build" in output
    assert "install a ROCm build of PyTorch" in output


@pytest.mark.rocm(7)
def test_no_pytorch_is_an_error(shared, tmp_path):
    assert "none of these interpreters has PyTorch: /" in configure(shared, "", ok=False)
    assert f"{tmp_path}: this is no PyTorch" in configure(shared, tmp_path, ok=False)


@pytest.mark.rocm(7)
def test_a_pytorch_for_another_rocm_or_python_is_warned_about(shared, tmp_path):
    torch = make_torch(tmp_path, hip="99.1", files={"_C.cpython-39-x86_64-linux-gnu.so": ""})
    output = configure(shared, add_empty_libraries(torch), "-DPython_EXECUTABLE=python3")
    assert "was built with HIP 99.1" in output
    assert "is for Python 3.9, and this project uses Python 3.1" in output


@pytest.mark.rocm(7)
def test_units_get_pytorchs_flags_and_libraries(shared, tmp_path):
    torch = add_empty_libraries(make_torch(tmp_path), (*LIBRARIES, "torch_python", "amdhip64"))
    configure(shared, torch)
    common = {
        "-D__HIP_PLATFORM_AMD__=1",
        "-DUSE_ROCM=1",
        "-DHIPBLAS_V2",
        "-DTORCH_EXTENSION_NAME=_ops",
        "-fPIC",
    }
    for_hip = {"-D__HIP_NO_HALF_OPERATORS__=1", "-D__HIP_NO_HALF_CONVERSIONS__=1", "-std=gnu++20"}
    assert flags(shared, "kernel.cu") >= common | for_hip
    assert flags(shared, "host.cpp") >= common
    assert not flags(shared, "host.cpp") & {"-D__HIP_NO_HALF_OPERATORS__=1", "-std=gnu++14"}
    commands = (shared.binary / "build.ninja").read_text()
    assert [name for name in (*LIBRARIES, "amdhip64") if f"{torch}/lib/lib{name}.so" not in commands] == []

    configure(shared, torch, "-DOPTIONS=-U__CUDA_NO_HALF_OPERATORS__")
    assert for_hip - flags(shared, "kernel.cu") == {"-D__HIP_NO_HALF_OPERATORS__=1"}


@pytest.mark.rocm(7)
def test_pytorch_rocm_arch_chooses_the_gpus_unless_cmake_is_told(shared):
    def architectures(*options, **variables):
        configure(shared, shared.source.parent / "torch", *options, **variables)
        return {flag.partition("=")[2] for flag in flags(shared, "kernel.cu") if "offload-arch" in flag}

    afresh = "-UCMAKE_HIP_ARCHITECTURES"
    assert architectures(afresh, PYTORCH_ROCM_ARCH="gfx908 gfx942;gfx1100") == {"gfx908", "gfx942", "gfx1100"}
    assert architectures(PYTORCH_ROCM_ARCH="gfx942") == {"gfx942"}  # pip uses a build folder again.
    assert architectures("-DCMAKE_HIP_ARCHITECTURES=gfx906", PYTORCH_ROCM_ARCH="gfx942") == {"gfx906"}


def test_the_tree_follows_an_upgrade_of_any_pytorch(project, tmp_path):
    built = project(None, FILES)
    torch = make_torch(tmp_path, hip=None, hipify="1.0.0")
    configure(built, "", "-DHIPIFY_PLATFORM=none", f"-DCMAKE_PREFIX_PATH={torch}/share/cmake")
    built.build("--target", "ops_hipify")
    assert "at::hip::HIPGuardMasqueradingAsCUDA guard" in (built.binary / "amdgpu/ops/kernel.cu").read_text()
    make_torch(tmp_path, hip=None, hipify="2.0.0")
    built.build("--target", "ops_hipify")
    assert "at::cuda::CUDAGuard guard" in (built.binary / "amdgpu/ops/kernel.cu").read_text()
