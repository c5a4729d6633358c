"""examples/python_module under pip, with build isolation, for both backends."""

import os
import re
import shutil
import sys
import zipfile

import pytest
from support import CHECKOUT, PROJECTS, contents, run

pytestmark = pytest.mark.rocm(7)

ASK = """
import gpu_saxpy
print(gpu_saxpy.cuda_version(), gpu_saxpy.saxpy(2, [], []))
if gpu_saxpy.device_count() == 0:
    try:
        gpu_saxpy.saxpy(2, [1], [1])
    except RuntimeError as error:
        assert str(error).startswith("hipError"), error
    else:
        raise AssertionError("a kernel ran without a GPU")
"""


class Environment:
    """A fresh environment without hipify-cmake. Its builds take their requirements from `wheels` alone."""

    def __init__(self, folder, wheels):
        run(sys.executable, "-m", "venv", "--without-pip", folder)
        self.python, self._wheels = folder / "bin" / "python", wheels

    def pip(self, command, *arguments, **variables):
        pip = (sys.executable, "-m", "pip", "--python", self.python, command, "--no-index", "--no-cache-dir")
        variables["PIP_COMPILE"] = "no"  # Bytecode for each isolated environment would take seconds.
        return run(*pip, "--find-links", self._wheels, *arguments, env=os.environ | variables)

    def ask(self, code=ASK):
        return run(self.python, "-I", "-B", "-c", code).stdout


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheels")
    run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", folder, CHECKOUT, "scikit-build", "setuptools")
    return folder


@pytest.fixture
def environment(tmp_path, wheels):
    return Environment(tmp_path / "environment", wheels)


@pytest.fixture(params=["scikit-build-core", "scikit-build"])
def backend(request):
    return request.param


@pytest.fixture
def source(backend, tmp_path):
    folder = shutil.copytree(CHECKOUT / "examples/python_module", tmp_path / "my module")
    if backend == "scikit-build":
        shutil.copytree(PROJECTS / "scikit_build", folder, dirs_exist_ok=True)
    return folder


def test_the_wheel_installs_into_a_fresh_environment_and_answers(source, environment, tmp_path):
    before = contents(source / "csrc")
    environment.pip("wheel", "--wheel-dir", tmp_path, source, PYTORCH_ROCM_ARCH="gfx90a;gfx1100")
    assert contents(source / "csrc") == before
    shutil.rmtree(source)

    (wheel,) = tmp_path.glob("gpu_saxpy-1.0-cp*-linux_*.whl")
    with zipfile.ZipFile(wheel) as archive:
        init, module = sorted(name for name in archive.namelist() if not re.search(r"-info/|/$", name))
        assert init == "gpu_saxpy/__init__.py"
        assert set(re.findall(rb"amdhsa--(gfx\w+)", archive.read(module))) == {b"gfx90a", b"gfx1100"}

    environment.pip("install", wheel)
    assert environment.ask() == "12040 []\n"
    assert environment.ask("import importlib.util as u; print(u.find_spec('hipify_cmake'))") == "None\n"


def test_an_editable_install_follows_edits(backend, source, environment):
    install = ("install", "--editable", source)
    environment.pip(*install, SKBUILD_BUILD_DIR="build")
    assert environment.ask() == "12040 []\n"

    with open(source / "src/gpu_saxpy/__init__.py", "a") as package:
        package.write("EDITED = True\n")
    assert environment.ask("import gpu_saxpy; print(gpu_saxpy.EDITED)") == "True\n"

    if backend == "scikit-build-core":  # Its build folder outlives the environment that held the module.
        module = source / "csrc/module.cpp"
        module.write_text(module.read_text().replace("CUDART_VERSION", "CUDART_VERSION + 1"))
        environment.pip(*install, SKBUILD_BUILD_DIR="build")
        assert environment.ask() == "12041 []\n"
