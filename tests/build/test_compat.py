"""Unedited CUDA that HIP alone does not take, built with the compatibility headers."""

import re

import pytest
from compile_commands import command_for
from support import PROJECTS, ROCM_MAJOR, Project, run

pytestmark = [pytest.mark.rocm, pytest.mark.costly(6)]

ACCEPTED = sorted(path.name for path in (PROJECTS / "compat" / "accepted").glob("*.c*"))
AFTER_ROCM_5 = ROCM_MAJOR != 5


@pytest.fixture(scope="module")
def compat(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("compat"), "compat")
    project.configure(
        f"-DAFTER_ROCM_5={AFTER_ROCM_5}", "-DCMAKE_HIP_FLAGS=-Werror", "-DCMAKE_CXX_FLAGS=-Werror"
    )
    trees = ("other_macros_hipify", "twins_hipify")
    programs = ("accepted", "consumer", "queries_32", "queries_NATIVE")
    project.log = project.build("--target", *trees, *programs, "--", "-k0", ok=None).output
    return project


def built(compat, name):
    assert (compat.binary / name).exists(), compat.log
    return compat.binary / name


def check_syntax(compat, target, unit, *flags):
    run(*command_for(compat.binary, target, unit), "-fsyntax-only", "--cuda-device-only", *flags)


@pytest.mark.parametrize("unit", ACCEPTED)
def test_what_nvcc_accepts_compiles_with_no_warning(compat, unit):
    assert built(compat, f"CMakeFiles/accepted.dir/amdgpu/accepted/{unit}.o").stat().st_size


def test_it_links_and_computes_on_the_host_what_nvccs_build_does(compat):
    assert run(built(compat, "accepted")).stdout == (compat.source / "answers.txt").read_text()


def test_a_translated_header_works_in_a_consumers_own_units(compat):
    run(built(compat, "consumer"))


def test_the_macros_follow_the_chosen_release(compat):
    check_syntax(compat, "other_macros", "macros.cu")


@pytest.mark.parametrize(("size", "lanes"), [("32", "32 32 32"), ("NATIVE", "64 64 64")])
def test_the_host_is_told_what_device_code_sees(compat, size, lanes):
    expected = ["versions 12040 12040 12040", f"lanes {lanes}", "threads 1024", "clusters 0"]
    assert (
        run(built(compat, f"queries_{size}")).stdout.splitlines() == expected + ["layers 8192"] * AFTER_ROCM_5
    )


@pytest.mark.rocm(7)
def test_rocms_own_functions_with_64_bit_masks_do_not_clash(compat):
    check_syntax(compat, "accepted", "halves.cu", "-DHIP_ENABLE_WARP_SYNC_BUILTINS")


@pytest.mark.rocm(7)
def test_the_host_compiler_converts_fp8_as_with_cudas_header(compat):
    compat.build("--target", "fp8_on_host")
    assert run(compat.binary / "fp8_on_host").stdout == "57c2ddc5\n"


def test_on_32_lanes_a_warp_takes_no_more_instructions_than_in_hip(compat):
    assembly = run(*command_for(compat.binary, "twins", "twins.cu"), "--cuda-device-only", "-O3", "-S", "-o-")
    counts = {"cuda": {}, "hip": {}}
    for side, name, body in re.findall(r"(?ms)^(cuda|hip)_(\w+):(.*?)s_endpgm", assembly.stdout):
        counts[side][name] = len(re.findall(r"(?m)^\t(?!s_waitcnt)[a-z]", body))
    ours, hips = counts.values()
    assert len(ours) == len(hips) == 15
    assert {name: (count, hips[name]) for name, count in ours.items() if count > hips[name]} == {}
