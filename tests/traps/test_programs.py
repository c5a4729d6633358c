"""Each program prints on the simulator what it printed on an NVIDIA GPU, or the user is told why not."""

import re
from pathlib import Path

import pytest
from compile_commands import command_for
from simulation import build_for_simulator, simulate
from support import ROCM_MAJOR, Project, run
from table_units import FLAGS

pytestmark = [pytest.mark.rocm(7), pytest.mark.costly(5)]

PROGRAMS = Path(__file__).parent / "programs"
NAMES = sorted(path.stem for path in PROGRAMS.glob("*.expected"))
# What these call differs between the releases of ROCm.
FOR_EVERY_RELEASE = ["block_size", "error_handling", "hints", "last_error", "runtime_calls", "tuning"]
FOR_EVERY_RELEASE += ["bit_reader", "large_launches", "textures", "wrapped_calls"]
# These end with a memory fault.
FAULTING = ["host_frames", "pinned_buffers"]

# The labels of the lines that differ from NVIDIA's. docs/reference/differences.md lists each.
DIFFERENCES = {
    "conversions": ["64 bits by a cast"],
    "error_handling": ["no error after the driver's allocation"],
    "gemm_types": ["failed 0, first 69"],
    "host_frames": ["through a table and a symbol"],
    "image_views": ["tight rows", "smooth table"],
    "large_launches": ["grid", "graph", "dynamic", "static and dynamic"],
    "packed_fields": ["macro", "product"],
    "pinned_buffers": ["C linkage", "struct", "lambda"],
    "planned_launches": ["configuration", "cooperative", "general node"],
    "textures": ["rows of 96 bytes", *["linear filter"] * (ROCM_MAJOR == 7)],
    "volumes": ["cubemap", "mipmaps", "wide"],
    "wrapped_calls": ["fails in a wrapper", "fails in a table"] * (ROCM_MAJOR in (5, 6)),
}
# A part of each line that we write at run time.
MESSAGES = {
    "gemm_types": ["no GEMM of CUDA_R_8I and CUDA_R_8I into CUDA_R_32F"],
    "host_frames": ["a copy of 16 bytes takes the host's address", "a copy of 8 bytes"],
    "image_views": ["its pitch is 160 bytes", "refuses linear filtering"],
    "large_launches": [
        "mark_last(int*) cannot run on this AMD GPU: its grid has 8388608 blocks of 1024 threads along x",
        "8388609 blocks of 512 threads",
        "98304 bytes of dynamic and 0 of static shared memory, and a block can have 65536",
        "40960 bytes of dynamic and 32768 of static",
    ],
    "pinned_buffers": ["the parameters of the kernel negate are not known"],
    "planned_launches": ["16777216 blocks of 256", "100000 bytes", "70000 bytes", "8388608 blocks of 512"],
    "textures": ["its pitch is 96 bytes", *["refuses linear filtering"] * (ROCM_MAJOR == 7)],
    "volumes": ["no cubemaps", "no mipmaps", "a side has 20000 elements"],
    "wrapped_calls": ["8388608 blocks of 2048"],
}
WARNINGS = {
    ("capability.cu", 14, "arch-test"),
    ("gemm_types.cpp", 16, "gemm-types"),
    ("packed_fields.cu", 23, "wide-shift"),
    ("planned_launches.cu", 39, "version-test"),
    ("pinned_buffers.cu", 27, "registered-pointer"),
    ("pinned_buffers.cu", 28, "registered-pointer"),
    ("textures.cpp", 19, "texture-pitch"),
    ("textures.cpp", 29, "linear-filter"),
    *(("warp_waits_for_warp.cu", line, "spin-lock") for line in (12, 27, 40)),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("traps"), PROGRAMS)
    build_for_simulator(project, f"-DROCM_MAJOR={ROCM_MAJOR}", targets=["reader"])
    project.log = project.build("--target", *(NAMES if ROCM_MAJOR == 7 else FOR_EVERY_RELEASE)).output
    return project


def on_nvidia(name):
    return (PROGRAMS / f"{name}.expected").read_text().splitlines()


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.rocm(5, 6, 7)] * (name in FOR_EVERY_RELEASE))
        for name in NAMES
        if name != "warp_waits_for_warp"
    ],
)
def test_a_program_answers_as_on_nvidia_or_says_why_not(built, name):
    done = simulate(built.binary / name, ok=name not in FAULTING)
    lines = done.stdout.splitlines()
    differing = [line for at, line in enumerate(on_nvidia(name)) if [line] != lines[at : at + 1]]
    assert [line.partition(":")[0] for line in differing] == DIFFERENCES.get(name, []), done.output
    assert len(lines) <= len(on_nvidia(name))
    told, parts = re.findall("(?m)^hipify-cmake: .*", done.stderr), MESSAGES.get(name, [])
    assert len(told) == len(parts) and all(map(str.__contains__, told, parts)), done.stderr


def test_kernels_in_which_no_warp_waits_for_its_own_wavefront_are_right(built):
    """The others get the warning spin-lock. A simulation cannot show which of two warps goes first."""
    lines, expected = simulate(built.binary / "warp_waits_for_warp").stdout, on_nvidia("warp_waits_for_warp")
    assert {expected[2], *expected[5:]} <= set(lines.splitlines())


def test_code_for_hip_reads_amds_numbers(built):
    built.build("--target", "numbers")
    lines = simulate(built.binary / "numbers").stdout.splitlines()
    assert lines == ["translated 7", "branch 9 9", "hip file 9", "override 9"]


@pytest.mark.rocm(6, 7)
def test_a_call_before_its_units_registration_says_why_it_fails(built):
    built.build("--target", "too_early")
    done = simulate(built.binary / "too_early")
    assert done.stdout == "failed: 1 1\n"
    assert re.findall(r"does not know this (.*)\. A global's", done.stderr) == ["device variable", "kernel"]


def test_the_build_warns_where_the_source_shows_a_difference(built):
    found = re.findall(r"(\w+\.\w+):(\d+):\d+: (?:warning|error): .* \[(\w[\w-]+)\]", built.log)
    assert {(file, int(line), code) for file, line, code in found} == WARNINGS


@pytest.mark.parametrize(
    ("flags", "is_direct"),
    [
        (["--offload-arch=gfx90a"], False),
        (["--offload-arch=gfx90a", "-munsafe-fp-atomics"], True),
        (["--offload-arch=gfx942"], True),
    ],
)
def test_atomics_that_pcie_drops_are_not_sent_over_it(built, flags, is_direct):
    """The simulator has no bus, so the instructions are read."""
    command = command_for(built.binary, "managed_atomics", "managed_atomics.cu")
    command = [word for word in command if not word.startswith("--offload-arch")]
    assembly = run(*command, *flags, "--cuda-device-only", "-S", "-o-").stdout
    dropped = set(re.findall(r"(?m)^\t(?:global|flat)_atomic_(smin|smax|and|or|xor|inc|dec)\b", assembly))
    assert dropped == ({"smin", "smax", "and", "or", "xor", "inc", "dec"} if is_direct else set())
    assert "ds_min" in assembly


@pytest.mark.rocm(5, 6, 7)
@pytest.mark.parametrize("language", ["c", "c++"])
def test_a_unit_that_calls_nothing_links_without_hip(tmp_path, language):
    unit = "#include <hip/hip_runtime_api.h>\nint main(void) { return hipSuccess; }\n"
    run("gcc", *FLAGS, "-O0", f"-x{language}", "-", "-o", tmp_path / "program", input=unit)
    assert "hipGetLastError" not in run("nm", tmp_path / "program").stdout
