"""Chooses the tests for the place where pytest runs: the host, or one of the two ROCm roots."""

import os

import pytest
from hypothesis import settings
from support import Project

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    root = os.environ.get("ROCM_ROOT_SUITE")

    def runs_here(item):
        marker = item.get_closest_marker("rocm")
        if marker is None:
            return root is None
        return root is not None and root in (marker.args or [root])

    config.hook.pytest_deselected(items=[item for item in items if not runs_here(item)])
    items[:] = filter(runs_here, items)


@pytest.fixture
def project(tmp_path):
    """Makes a `Project` from a folder of `tests/projects`, with further files on top."""
    return lambda name, files=None: Project(tmp_path, name, files)
