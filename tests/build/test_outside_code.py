"""NVIDIA's samples, and the cases that are modelled on public bug reports."""

import sys

import pytest
from support import CHECKOUT, run

SAMPLES = ("vectorAdd", "matrixMul", "asyncAPI", "simpleCUBLAS", "radixSortThrust")


@pytest.mark.rocm
def test_nvidias_samples_compile_and_link_unedited():
    examples = run(CHECKOUT / "tools/cuda-samples").stdout.strip()
    done = run(CHECKOUT / "tools/build-samples", examples, *SAMPLES)
    assert "5 of 5 portable samples compile and link" in done.stdout, done.output


@pytest.mark.rocm(7)
def test_every_case_passes():
    count = len(list(CHECKOUT.glob("tests/cases/*/case.json")))
    done = run(sys.executable, "tools/run-cases", "tests/cases", cwd=CHECKOUT)
    assert done.stdout == f"{count} passed, 0 failed\n"
