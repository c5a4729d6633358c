"""NVIDIA's samples."""

import pytest
from support import CHECKOUT, run

SAMPLES = ("vectorAdd", "matrixMul", "asyncAPI", "simpleCUBLAS", "radixSortThrust")


@pytest.mark.rocm
@pytest.mark.costly(5, 6)
def test_nvidias_samples_compile_and_link_unedited():
    examples = run(CHECKOUT / "tools/samples/fetch").stdout.strip()
    done = run(CHECKOUT / "tools/samples/build", examples, *SAMPLES)
    assert "5 of 5 portable samples compile and link" in done.stdout, done.output
