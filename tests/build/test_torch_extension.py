"""examples/torch_extension against stand-ins for both generations of PyTorch's ROCm builds."""

import re

import pytest
from pytorch.stand_in import SUITES, StandIn
from pytorch.syntax import read_units
from support import CHECKOUT, PROJECTS, Project, gpus_in, run

pytestmark = pytest.mark.rocm(7)

ASK = """
import torch, row_norm
print(row_norm.cuda_version(), row_norm.row_norm(torch.tensor([[3.0, 4.0], [5.0, 12.0]])).tolist())
try:
    row_norm.row_norm(torch.ones(3))
except RuntimeError as error:
    print(str(error).splitlines()[0])
"""


@pytest.fixture(scope="module", params=SUITES)
def built(request, tmp_path_factory):
    stand_in = StandIn(request.param)
    project = Project(tmp_path_factory.mktemp(request.param), CHECKOUT / "examples/torch_extension")
    with open(project.source / "CMakeLists.txt", "a") as lists:
        lists.write(
            f'hipify_add_library(api OBJECT PROFILE torch BASE_DIR "{PROJECTS}/torch_api" GLOB "*.cu")\n'
        )
    # As for a user, PyTorch is found through the interpreter.
    environment = stand_in.environment() | {"PYTHONPATH": str(stand_in.torch.parent)}
    options = (f"-DPython_EXECUTABLE={stand_in.python}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    configured = project.configure(*options, "-DHIPIFY_WERROR=ON", env=environment).output
    assert f"(generation {request.param})" in configured
    assert "Warning" not in configured
    project.build("--target", "_C", "api_hipify")
    run("cmake", "--install", project.binary, "--prefix", project.source / "src")
    (project.module,) = project.source.glob("src/row_norm/_C.cpython-*.so")
    project.stand_in = stand_in
    return project


def test_the_kernels_are_compiled_for_gfx90a(built):
    module = built.module.read_bytes()
    assert gpus_in(built.module) == {"gfx90a"}
    assert set(re.findall(rb"row_norm_kernelI(\w+?)E+v\w+\.kd", module)) == {b"f", b"d", b"N3c104Half"}


def test_it_imports_and_its_cpu_path_answers(built, tmp_path):
    stand_in, stubs = built.stand_in, tmp_path / "stubs"
    # With a wrong C++ ABI, symbols of the CPU libraries would be missing too.
    missing = run("c++filt", *stand_in.write_stubs(built.module, stubs)).stdout.splitlines()
    assert missing
    assert [name for name in missing if not re.match(r"(c10|at)::(cuda|hip)::", name)] == []

    answer = run(stand_in.python, "-B", "-c", ASK, env=stand_in.environment(stubs), cwd=built.source / "src")
    assert answer.stdout == "12040 [5.0, 13.0]\nrow_norm takes a matrix, but the tensor has 1 dimensions\n"


def test_what_extensions_use_of_pytorch_compiles(built):
    (unit,) = [unit for unit in read_units(built.binary) if unit.path.name == "api.cu"]
    # The device pass reads the host's functions too.
    run(*unit.command, "--cuda-device-only", "-fsyntax-only", unit.path)
