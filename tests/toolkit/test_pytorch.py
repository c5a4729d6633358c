"""PyTorch's own ways to build an extension, on the stand-in for its ROCm build."""

import sys

import pytest
from pytorch.stand_in import StandIn
from support import CHECKOUT, contents, gpus_in, run, write
from torch_folders import make_torch

pytestmark = pytest.mark.rocm(7)

BUILD = (sys.executable, "setup.py", "build_ext", "--inplace")


@pytest.fixture(scope="module")
def torch():
    return StandIn("v2")


def environment(torch, *libraries):
    variables = torch.building_environment(*libraries)
    return variables | {"PYTHONPATH": f"{variables['PYTHONPATH']}:{CHECKOUT}"}


def factor_in(folder, torch, stubs):
    (module,) = folder.glob("scaled/_C.*.so")
    torch.write_stubs(module, stubs)
    code = "import torch, scaled._C; print(scaled._C.factor)"
    # The linker saw empty stubs, so the module does not ask for them.
    preloaded = environment(torch, stubs) | {"LD_PRELOAD": str(stubs / "libc10_hip.so")}
    return int(run(sys.executable, "-B", "-c", code, env=preloaded, cwd=folder).stdout)


def test_pip_installs_an_unedited_extension(project, under_run, torch, tmp_path):
    source, site = project("setup_py").source, tmp_path / "site"
    before = contents(source / "csrc")
    install = (sys.executable, "-m", "pip", "install", "--no-build-isolation", "--target", site, source)
    under_run(*install, options=["--arch", "gfx942"], env=environment(torch))
    assert contents(source / "csrc") == before
    assert gpus_in(next(site.glob("scaled/_C.*.so"))) == {"gfx942"}
    assert factor_in(site, torch, tmp_path / "stubs") == 2


def test_without_us_pytorch_translates_among_the_sources(project, torch):
    """So the stand-in does what a ROCm build does, and the other tests can see it if we fail to stop that."""
    source = project("setup_py").source
    run(sys.executable, "setup.py", "--version", cwd=source, env=environment(torch))
    assert list(source.glob("csrc/*_hip.*"))


def test_a_script_opts_in_and_an_edit_to_a_header_rebuilds(project, torch, cache, tmp_path):
    source = project("setup_py").source
    script = (source / "setup.py").read_text().replace(" BuildExtension,", "")
    script = script.replace("from torch", "from hipify_cmake.setuptools import BuildExtension\nfrom torch")
    script = script.replace(": BuildExtension", ": BuildExtension.with_options(hipify=['--arch=gfx1100'])")
    write(source, {"setup.py": script})
    variables = environment(torch) | {"XDG_CACHE_HOME": str(cache)}
    run(*BUILD, cwd=source, env=variables)
    write(source, {"csrc/scale.h": (source / "csrc/scale.h").read_text().replace("FACTOR 2", "FACTOR 3")})
    run(*BUILD, "--force", cwd=source, env=variables)  # setuptools looks at no header, but Ninja does.
    assert gpus_in(next(source.glob("scaled/_C.*.so"))) == {"gfx1100"}
    assert factor_in(source, torch, tmp_path / "stubs") == 3
    assert not list(source.glob("csrc/*hip*"))


def test_with_another_build_of_pytorch_the_import_changes_nothing(torch):
    code = """
import os, hipify_cmake.setuptools as ours, torch.utils.cpp_extension as theirs
assert ours.BuildExtension is theirs.BuildExtension and "HIPIFY_TOOLKIT" not in os.environ
"""
    run(sys.executable, "-c", code, env=torch.environment(), cwd=CHECKOUT)


def test_load_builds_through_us(under_run, torch, tmp_path):
    unit = '__global__ void k() { __syncwarp(); }\nextern "C" int version() { return CUDART_VERSION; }\n'
    source = write(tmp_path / "source", {"k.cu": unit})
    code = f"""
import ctypes
from torch.utils.cpp_extension import load
load("k", ["k.cu"], is_python_module=False, build_directory="{tmp_path}")
print(ctypes.CDLL("{tmp_path}/k.so").version())
"""
    assert under_run(sys.executable, "-c", code, cwd=source, env=environment(torch)).stdout == "12040\n"
    assert gpus_in(tmp_path / "k.so") == {"gfx90a"}
    assert list(contents(source)) == ["k.cu"]


def test_a_cuda_build_of_pytorch_is_refused(toolkit, tmp_path):
    theirs = make_torch(tmp_path, hip=None, cuda="12.8")
    write(tmp_path, {"k.cu": ""})
    done = run(toolkit / "bin/nvcc", f"-I{theirs}/include", "-c", "k.cu", cwd=tmp_path, ok=False)
    assert "is not a ROCm build" in done.stderr
    assert "--no-build-isolation" in done.stderr
