"""A loop that takes a lock and gives it back ends on a wavefront that runs in lockstep."""

import pytest
from simulation import build_for_simulator, simulate
from support import Project


@pytest.mark.rocm(7)
def test_every_lane_gets_the_lock_in_its_turn(tmp_path):
    project = Project(tmp_path, "lock_loops")
    build_for_simulator(project)
    assert simulate(project.binary / "count").stdout == "96 96 96\n"
