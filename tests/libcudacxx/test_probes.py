"""libcu++ on the simulator writes what it wrote on an NVIDIA GPU.

tests/simulator/probes/program.h says how to record.
"""

from pathlib import Path

import pytest
from simulation import WIDTHS, build_for_simulator, on_each_width, simulate
from support import CHECKOUT, Project

pytestmark = pytest.mark.rocm(7)
PROBES = Path(__file__).with_name("probes")


@pytest.fixture(scope="module")
def probes(tmp_path_factory):
    headers = {path.name: path.read_bytes() for path in (CHECKOUT / "tests/simulator/probes").glob("*.h")}
    return build_for_simulator(Project(tmp_path_factory.mktemp("libcudacxx"), PROBES, headers), lanes=WIDTHS)


def comparable(text):
    """NVIDIA lost most threads' `|= 8` on a local atomic, so only those count whose input() has that bit."""
    by_probe = {name: values for name, *values in map(str.split, text.splitlines())}
    if values := by_probe.get("atomic_objects"):
        values[:] = [value for rank, value in enumerate(values) if (rank * 37 + 11) % 101 & 8]
    return by_probe


@on_each_width
@pytest.mark.parametrize("unit", ["library", "barriers"])
def test_probes_write_what_they_wrote_on_nvidia(probes, unit, lanes):
    written = simulate(probes.binary / unit, lanes=lanes).stdout
    assert comparable(written) == comparable((PROBES / f"{unit}.expected").read_text())
