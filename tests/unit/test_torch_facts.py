"""Finding PyTorch, and reading it without importing it."""

import sys
import sysconfig

import pytest
from support import run, write
from torch_folders import make_torch

from hipify_cmake.errors import UserError
from hipify_cmake.toolchain.torch import Torch, find_torch


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    monkeypatch.delenv("HIPIFY_TORCH_DIR", raising=False)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def test_the_order_of_places(tmp_path, monkeypatch):
    named, variable, prefix, importable = (str(make_torch(tmp_path / name)) for name in "abcd")
    prefixes = [str(tmp_path), f"{prefix}/share/cmake"]
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "d"))
    assert find_torch("", [], ["/no/such/python", sys.executable]).folder == importable
    assert find_torch("", prefixes).folder == prefix
    monkeypatch.setenv("HIPIFY_TORCH_DIR", variable)
    assert find_torch("", prefixes).folder == variable
    assert find_torch(named, prefixes).folder == named


def test_it_is_found_through_pips_build_isolation(tmp_path, monkeypatch):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    torch = make_torch(tmp_path / f"venv/lib/python{sysconfig.get_python_version()}/site-packages")
    hide = "import sys; sys.path[:] = [path for path in sys.path if 'site-packages' not in path]"
    monkeypatch.setenv("PYTHONPATH", str(write(tmp_path / "isolation", {"sitecustomize.py": hide})))
    python = str(tmp_path / "venv/bin/python")
    assert "No module named 'torch'" in run(python, "-c", "import torch", ok=False).stderr
    assert find_torch("", [], [python]).folder == str(torch)


def test_a_folder_that_is_no_pytorch_is_an_error(tmp_path):
    with pytest.raises(UserError, match=r"this is no PyTorch.*HIPIFY_TORCH_DIR"):
        find_torch(str(tmp_path))


@pytest.mark.parametrize(
    ("version", "hip", "cuda"),
    [("2.6.0+rocm6.2.4", "6.2.4", ""), ("2.6.0+cu124", "", "124"), ("2.6.0+cpu", "", "")],
)
def test_libtorch_tells_its_platform(tmp_path, version, hip, cuda):
    torch = Torch(str(write(tmp_path, {"build-version": f"{version}\n"})))
    assert (torch.version, torch.hip, torch.cuda) == (version, hip, cuda)


@pytest.mark.parametrize("abi", [0, 1])
def test_the_abi_is_read_from_the_library(tmp_path, abi):
    code = (
        "#include <string>\nnamespace c10::detail {\n"
        "void torchCheckFail(const char*, const char*, unsigned, const std::string&) {}\n}\n"
    )
    torch = make_torch(tmp_path, files={"lib/c10.cpp": code})
    run(
        "c++",
        "-std=c++17",
        "-shared",
        f"-D_GLIBCXX_USE_CXX11_ABI={abi}",
        "c10.cpp",
        "-olibc10.so",
        cwd=torch / "lib",
    )
    assert Torch(str(torch)).abi_definitions() == [f"_GLIBCXX_USE_CXX11_ABI={abi}"]
