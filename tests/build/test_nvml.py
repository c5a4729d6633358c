"""NVML programs, built unedited on ROCm SMI."""

import pytest
from support import PROJECTS, Project, run


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("nvml"), "nvml")
    project.configure()
    project.build()
    return project.binary


@pytest.mark.rocm(7)
def test_queries_answer_in_the_units_of_nvml(built):
    assert run(built / "queries").stdout == (PROJECTS / "nvml" / "queries.txt").read_text()


@pytest.mark.rocm(7)
def test_the_link_is_inferred_or_named_by_cudas_targets(built):
    assert "librocm_smi64.so" in run("readelf", "-d", built / "optional").stdout
    assert run(built / "optional").stdout == "Uninitialized\n"
    needed = run("readelf", "-d", built / "named").stdout
    assert "librocm_smi64.so" in needed and "libhipblaslt.so" in needed


@pytest.mark.rocm(6)
def test_a_program_that_asks_for_the_header_builds_without_the_library(built):
    assert run(built / "optional").stdout == "without NVML\n"
