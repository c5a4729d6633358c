"""cuBLASLt programs, built unedited on hipBLASLt, whose kernel is replaced by loops on the CPU."""

import pytest
from support import PROJECTS, Project, run

pytestmark = pytest.mark.rocm(7)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("blas_lt"), "blas_lt")
    project.configure()
    project.build()
    return project.binary


@pytest.mark.parametrize("blas", ["hipblas", "rocblas"])
def test_products_follow_their_definition_or_are_refused(built, blas):
    program = built / f"products_{blas}"
    assert "libhipblaslt.so" in run("readelf", "-d", program).stdout
    assert run(program).stdout == (PROJECTS / "blas_lt" / "products.txt").read_text()
