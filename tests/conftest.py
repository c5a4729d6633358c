"""Chooses the tests by the release of ROCm that is installed where pytest runs."""

import os

import pytest
from hypothesis import settings
from support import ROCM_MAJOR, Project

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--costly", action="store_true", help="also run the tests that CI has no time for")


def pytest_collection_modifyitems(config, items):
    def runs_here(item):
        marker, costly = item.get_closest_marker("rocm"), item.get_closest_marker("costly")
        if costly and ROCM_MAJOR in costly.args and not config.getoption("costly"):
            return False
        if marker is None:
            return "ROCM_ROOT_SUITE" not in os.environ  # The host runs those that need no ROCm.
        return ROCM_MAJOR is not None and ROCM_MAJOR in (marker.args or [ROCM_MAJOR])

    config.hook.pytest_deselected(items=[item for item in items if not runs_here(item)])
    items[:] = filter(runs_here, items)


@pytest.fixture
def project(tmp_path):
    """Makes a `Project` from a folder of `tests/projects`, with further files on top."""
    return lambda name, files=None: Project(tmp_path, name, files)
