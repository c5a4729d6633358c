"""Which findings a build prints, and which stop it."""

import pytest
from support import cmake_lists

NO_TWIN = "\nvoid f() { cudaCtxResetPersistingL2Cache(); }\n"
NARROW = "__global__ void k() { unsigned m = __ballot_sync(~0u, 1); }"


@pytest.fixture
def made(project):
    return project(
        None, cmake_lists("hipify_add_library(x SOURCES a.cu WARP_SIZE NATIVE)") | {"a.cu": NO_TWIN}
    )


def test_a_finding_is_printed_as_a_compiler_would(made):
    made.configure("-DHIPIFY_PLATFORM=none")
    assert (
        f"{made.source}/a.cu:2:12: error: cudaCtxResetPersistingL2Cache has no equivalent"
        in made.build().output
    )


def test_a_wrong_answer_stops_every_build_until_it_is_silenced(made):
    made.write({"a.cu": NARROW})
    made.configure("-DHIPIFY_PLATFORM=none")
    for _ in range(2):
        assert "narrow-ballot" in made.build(ok=False).output
    made.write({"a.cu": NARROW + " // hipify: ignore[narrow-ballot]"})
    assert "narrow-ballot" not in made.build().output


def test_werror_stops_the_build_for_a_warning_in_an_unchanged_file(made):
    made.write({"a.cu": "#if CUDART_VERSION > 9000\n#endif\n"})
    made.configure("-DHIPIFY_PLATFORM=none")
    assert "a.cu:1:5: warning" in made.build().output
    made.configure("-DHIPIFY_WERROR=ON")
    assert "a.cu:1:5: error" in made.build(ok=False).output


def test_the_targets_definitions_decide_a_branch(made):
    made.write({"a.cu": f"#ifdef FAST\n{NARROW}\n#endif\n"})
    made.configure("-DHIPIFY_PLATFORM=none")
    assert "a.cu:2:32: warning" in made.build().output
    made.configure("-DCMAKE_CXX_FLAGS=-DFAST")
    assert "a.cu:2:32: error" in made.build(ok=False).output
