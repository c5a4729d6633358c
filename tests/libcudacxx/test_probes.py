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


@on_each_width
@pytest.mark.parametrize("unit", ["barriers"])
def test_probes_write_what_they_wrote_on_nvidia(probes, unit, lanes):
    written = simulate(probes.binary / unit, lanes=lanes).stdout
    assert written.splitlines() == (PROBES / f"{unit}.expected").read_text().splitlines()
