"""Device code, compiled for AMD GPUs and run on the simulator, writes what it wrote on an NVIDIA GPU."""

from pathlib import Path

import pytest
from compile_commands import command_for
from newer_hip import newer_hip_flags
from support import Project, run
from wavesim.record import probes_of
from wavesim.simulator import differences

HERE = Path(__file__).parent
UNITS = sorted(path.stem for path in HERE.glob("probes/*.cu"))
ROOTS = {"fp8": pytest.mark.rocm(7)}
on_both_widths = pytest.mark.parametrize("architecture", ["gfx90a", "gfx1030"])


def recording(unit):
    return HERE / "probes" / f"{unit}.expected"


@pytest.fixture(scope="module")
def binary(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("probes"), HERE)
    project.configure()
    project.build("--target", "trees")
    return project.binary


@pytest.mark.parametrize("unit", UNITS)
def test_every_probe_has_a_recording(unit):
    recorded = [line.split()[0] for line in recording(unit).read_text().splitlines()]
    assert recorded == probes_of(HERE / "probes" / f"{unit}.cu") != []


@on_both_widths
@pytest.mark.parametrize(
    "unit", [pytest.param(unit, marks=ROOTS.get(unit, pytest.mark.rocm)) for unit in UNITS]
)
def test_probes_write_what_they_wrote_on_nvidia(binary, tmp_path, unit, architecture):
    command = command_for(binary, f"32_{architecture}", f"{unit}.cu")
    assert differences(command, recording(unit), tmp_path) == []


@pytest.mark.rocm
@on_both_widths
def test_native_warps_span_the_wavefront(binary, tmp_path, architecture):
    command = command_for(binary, f"native_{architecture}", "any_width.cu")
    assert differences(command, recording("any_width"), tmp_path) == []


@pytest.mark.rocm(7)
@pytest.mark.parametrize("unit", ["idioms", "groups", "intrinsics"])
def test_the_headers_of_a_newer_hip_give_the_same_answers(binary, tmp_path, unit):
    """They bring their own __syncwarp and _sync functions, and a warpSize that is no constant."""
    command = [*command_for(binary, "32_gfx90a", f"{unit}.cu"), *newer_hip_flags()]
    assert "#define HIP_VERSION_MAJOR 7" in run(*command, "--cuda-device-only", "-E", "-dM").stdout
    assert differences(command, recording(unit), tmp_path) == []


@pytest.mark.rocm(7)
def test_the_simulator_notices_a_port_that_drops_the_mask(binary, tmp_path):
    by_hand = [
        *(f"-Dhipify32__{name}_sync(mask,...)=__{name}(__VA_ARGS__)" for name in ("ballot", "any", "all")),
        *(
            f"-Dhipify32__shfl{way}_sync(mask,...)=__shfl{way}(__VA_ARGS__)"
            for way in ("", "_up", "_down", "_xor")
        ),
        "-DHIPIFY_WARP_FUNCTIONS_H",
        "-D__syncwarp()=__builtin_amdgcn_wave_barrier()",
    ]
    command = command_for(binary, "32_gfx90a", "idioms.cu") + by_hand
    assert len(differences(command, recording("idioms"), tmp_path)) >= 5
