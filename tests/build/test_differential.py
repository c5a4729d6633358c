"""Random projects and edits give what plain CMake gives. tools/builds/compare runs many more."""

import pytest
from builds.comparison import compare


@pytest.mark.rocm(7)
@pytest.mark.parametrize(
    ("seed", "generator", "way"),
    [
        (0, "Ninja", "drop-in"),
        (1, "Ninja Multi-Config", "hipify_target"),
        (2, "Unix Makefiles", "hipify_add"),
    ],
)
def test_our_program_prints_what_plain_cmakes_does(tmp_path, seed, generator, way):
    compare(tmp_path, seed, generator, way, edits=6)
