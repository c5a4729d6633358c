"""What cuBLAS allows and ROCm does not: a change of stream without waiting, and gels without its results."""

import pytest
from support import PROJECTS, ROCM_MAJOR, Project, cmake_lists, run

pytestmark = pytest.mark.rocm

TARGETS = """
foreach(blas hipblas rocblas)
  hipify_add_executable(${blas} SOURCES handles.cpp handles_recorder.cpp BLAS ${blas})
endforeach()
target_compile_definitions(hipblas PRIVATE WITH_LEAST_SQUARES)
"""


def moved(stream, waits_for=None):
    waiting = (
        [] if waits_for is None else [f"hipEventRecord 7 {waits_for}", f"hipStreamWaitEvent {stream} 7 0"]
    )
    return [f"rocblas_set_stream {stream}", *waiting]


@pytest.fixture(scope="module")
def calls(tmp_path_factory):
    """By library, the calls that ROCm got after each heading."""
    project = Project(tmp_path_factory.mktemp("handles"), PROJECTS / "blas", cmake_lists(TARGETS))
    project.configure()
    project.build()
    outputs = {blas: run(project.binary / blas).stdout for blas in ("hipblas", "rocblas")}
    return {
        blas: {heading: lines for heading, *lines in map(str.splitlines, output.split("# ")[1:])}
        for blas, output in outputs.items()
    }


@pytest.mark.parametrize("blas", ["hipblas", "rocblas"])
def test_the_new_stream_waits_for_the_old_one_where_it_can(calls, blas):
    expected = {
        "from the default stream": moved(10, waits_for=0),
        "to another": moved(20, waits_for=10),
        "to the same": moved(20),
        "from a destroyed one": moved(30),
        "into a capture": moved(110),
        "within it": moved(120, waits_for=110),
        "to another capture": moved(210),
        "out of it": moved(10),
        "after that": moved(10, waits_for=40),
    }
    assert {heading: calls[blas][heading] for heading in expected} == expected


@pytest.mark.parametrize("blas", ["hipblas", "rocblas"])
def test_a_change_of_stream_gives_a_lent_buffer_back(calls, blas):
    got = calls[blas]["lending"] + calls[blas]["with a lent buffer"]
    if blas == "hipblas" and ROCM_MAJOR < 7:
        assert got == moved(40, waits_for=10)
    else:
        assert got == ["rocblas_set_workspace 99 5000 64", *moved(40), "rocblas_set_workspace 99 0 0"]


def test_least_squares_get_room_for_their_results(calls):
    assert calls["hipblas"]["least squares without results"] == [
        "hipMalloc 6000 24",
        "hipblasSgelsBatched 99 111 1 2 3 200 4 300 5 400 6000 6",
        "hipFree 6000",
    ]
