from pathlib import Path

import pytest
from simulation import WIDTHS, build_for_simulator
from support import Project


@pytest.fixture(scope="session")
def programs(tmp_path_factory):
    """The project in programs/, configured for each width. Tests build the targets that they need."""
    project = Project(tmp_path_factory.mktemp("whole programs"), Path(__file__).with_name("programs"))
    return build_for_simulator(project, lanes=WIDTHS, targets=["runtime"])
