"""`float4 v{x}` zeroes the other elements wherever it is written. The programs use no GPU."""

import pytest
from support import Project, run

pytestmark = pytest.mark.rocm(6, 7)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("braces"), "vector_braces")
    project.configure()
    project.build()
    return project


@pytest.mark.parametrize("program", ["everywhere", "on_host", "without_cuda"])
def test_the_other_elements_are_zero(project, program):
    assert run(project.binary / program).stdout == ""
