"""NVIDIA's samples."""

import pytest
from support import CHECKOUT, run

SAMPLES = ("vectorAdd", "matrixMul", "asyncAPI", "simpleCUBLAS", "radixSortThrust")


@pytest.mark.rocm
def test_nvidias_samples_compile_and_link_unedited():
    examples = run(CHECKOUT / "tools/cuda-samples").stdout.strip()
    done = run(CHECKOUT / "tools/build-samples", examples, *SAMPLES)
    assert "5 of 5 portable samples compile and link" in done.stdout, done.output
