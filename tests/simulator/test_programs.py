"""Whole programs pass through ctest, and one that is wrong on 64 lanes fails there."""

import pytest
from simulation import ctest, on_each_width


@on_each_width
@pytest.mark.parametrize(
    "program",
    [
        pytest.param("runtime", marks=pytest.mark.rocm),
        pytest.param("separable", marks=pytest.mark.rocm),
        pytest.param("algorithms", marks=pytest.mark.rocm(7)),
        pytest.param("libcudacxx", marks=pytest.mark.rocm(7)),
        pytest.param("entry_points", marks=pytest.mark.rocm(6, 7)),
    ],
)
def test_ctest_passes(programs, program, lanes):
    programs.build("--target", program)
    assert "100% tests passed" in ctest(programs, "-R", f"^{program}[.]", lanes=lanes).stdout


@pytest.mark.rocm(7)
def test_cubs_dispatch_layer_computes_what_the_standard_library_does(programs):
    programs.build("--target", "cub_dispatch")
    assert "100% tests passed" in ctest(programs, "-R", "^cub_dispatch[.]", lanes=64).stdout


@pytest.mark.rocm(7)
def test_a_kernel_that_assumes_32_lanes_fails_on_64(programs):
    programs.build("--target", "assumes_32_lanes")
    ctest(programs, "-R", "^assumes_32_lanes", lanes=32)
    assert "fetched(sum) == 127 * 64" in ctest(programs, "-R", "^assumes_32_lanes", lanes=64, ok=False).stdout
