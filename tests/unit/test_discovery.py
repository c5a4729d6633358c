"""Which ROCm is chosen. A prefix is told by its runtime's header, whose text does not matter here."""

import pytest
from support import cli, write

from hipify_cmake.errors import UserError
from hipify_cmake.toolchain import discovery
from hipify_cmake.toolchain.discovery import SIGN, find_installation


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    """One without ROCm. Returns a function that installs one below its top folder."""
    for variable in ("ROCM_PATH", "ROCM_HOME", "CMAKE_PREFIX_PATH"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(discovery, "SYSTEM_PREFIX", tmp_path / "usr")
    monkeypatch.setattr(discovery, "OPTIONAL_PREFIXES", tmp_path / "opt")
    return lambda folder: str(write(tmp_path / folder, {SIGN: ""}))


def program(folder, name, text=""):
    (write(folder, {name: f"#!/bin/sh\n{text}\n"}) / name).chmod(0o755)


def test_each_place_wins_over_the_ones_below_it(machine, tmp_path, monkeypatch):
    def expect(root, reason, **given):
        found = find_installation(**given)
        assert found.root == root and reason in found.reason

    assert find_installation() is None
    machine("opt/rocm-6.4.0")
    expect(machine("opt/rocm-10.0"), "the newest")
    expect(machine("usr"), "the system's")
    machine("opt/rocm/core-7.9")
    expect(machine("opt/rocm/core-7.14"), "AMD's packages")
    program(tmp_path / "own/bin", "hipcc")
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{tmp_path}/own/bin")
    expect(machine("own"), "is on PATH")
    program(
        tmp_path / "bin", "rocm-sdk", f'[ "$*" = "path --root" ] && echo "{tmp_path}/site packages/devel"'
    )
    expect(machine("site packages/devel"), "pip installed it")
    monkeypatch.setenv("CMAKE_PREFIX_PATH", f"{tmp_path}/qt:{tmp_path}/listed/lib/cmake")
    expect(machine("listed"), "CMAKE_PREFIX_PATH")
    expect(machine("given"), "CMAKE_PREFIX_PATH", prefixes=[f"{tmp_path}/qt", f"{tmp_path}/given"])
    monkeypatch.setenv("ROCM_HOME", f"{tmp_path}/home")
    expect(machine("home/core"), "ROCM_HOME")
    monkeypatch.setenv("ROCM_PATH", f"{tmp_path}/path")
    expect(machine("path"), "ROCM_PATH")
    expect(machine("clang"), "the HIP compiler", compiler=f"{tmp_path}/clang/lib/llvm/bin/clang++")
    expect(machine("cached"), "ROCM_PATH", rocm_path=f"{tmp_path}/cached")


def test_a_stale_rocm_home_is_passed_over_and_named(machine, monkeypatch):
    monkeypatch.setenv("ROCM_HOME", "/gone")
    root = machine("usr")
    found = find_installation()
    assert found.root == root and "ROCM_HOME (/gone) has no" in found.reason


def test_a_wrong_rocm_path_is_an_error(machine):
    machine("usr")
    with pytest.raises(UserError, match="ROCM_PATH is /gone"):
        find_installation(rocm_path="/gone")


def test_doctor_says_which_was_chosen_and_why(machine):
    root = machine("home")
    output = cli("doctor", env={"ROCM_HOME": root, "COLUMNS": "400"}).stdout
    assert f"ROCm in {root}" in output and "ROCM_HOME names it" in output
