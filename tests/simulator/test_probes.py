"""Device code, compiled for AMD GPUs and run on the simulator, writes what it wrote on an NVIDIA GPU."""

import re
from pathlib import Path

import pytest
from simulation import WIDTHS, build_for_simulator, on_each_width, simulate
from support import Project

pytestmark = pytest.mark.costly(6)

PROBES = Path(__file__).with_name("probes")
UNITS = sorted(path.stem for path in PROBES.glob("*.cu"))
RELEASES = {"fp8": pytest.mark.rocm(6, 7)} | dict.fromkeys(
    ("ptx_instructions", "ptx_statements"), pytest.mark.rocm(7)
)


def by_probe(text):
    return {name: values for name, *values in map(str.split, text.splitlines())}


def recording(unit):
    return by_probe((PROBES / f"{unit}.expected").read_text())


@pytest.fixture(scope="module")
def probes(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("probes"), PROBES)
    return build_for_simulator(project, lanes=WIDTHS, targets=["any_width"])


def written_by(probes, program, lanes):
    probes.build("--target", program)
    return by_probe(simulate(probes.binary / program, lanes=lanes).stdout)


@pytest.mark.parametrize("unit", UNITS)
def test_every_probe_has_a_recording(unit):
    names = re.findall(r"(?m)^PROBE\((\w+)\)", (PROBES / f"{unit}.cu").read_text())
    assert list(recording(unit)) == names != []


@on_each_width
@pytest.mark.parametrize(
    "unit", [pytest.param(unit, marks=RELEASES.get(unit, pytest.mark.rocm)) for unit in UNITS]
)
def test_probes_write_what_they_wrote_on_nvidia(probes, unit, lanes):
    assert written_by(probes, unit, lanes) == recording(unit)


@pytest.mark.rocm
@on_each_width
def test_native_warps_span_the_wavefront(probes, lanes):
    assert written_by(probes, "native", lanes) == recording("any_width")


@pytest.mark.rocm(7)
def test_the_simulator_notices_a_port_that_drops_the_mask(probes):
    written = written_by(probes, "dropped_masks", 64)
    assert sum(written[name] != values for name, values in recording("idioms").items()) >= 5
