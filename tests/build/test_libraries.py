"""Programs written for NVIDIA's libraries build unedited, and give CUDA's answers where no GPU is needed."""

import re

import pytest
from support import Project, run
from table_units import ROCM

pytestmark = pytest.mark.rocm

SOLVER = "version 11601 = 11.6\nno handle: 1\n"
# A program, the library that it must need, and what it prints.
PROGRAMS = [
    ("fft", "hipfft", "version 11201 = 11.2\ndirections -1 1\nnull is invalid: 1\n"),
    ("nvtx", "roctx64", "levels 0 1, event of 48 bytes\n"),
    (
        "rand",
        "hiprand",
        "version 10305, patch 5\nengines 1 1 1\n"
        "sobol 0\nsobol 8000000000000000\nsobol c000000000000000\nsobol 4000000000000000\n",
    ),
    ("rtc", "(hiprtc|amdhip64)", "version 12.4\n"),
    ("solver", "hipsolver", SOLVER),
    ("solver_rocblas", "rocblas", SOLVER),
    ("sort", "amdhip64", "sorted 1 2 3\nrounded 8\nerror 1\n"),
    (
        "sparse",
        "hipsparse",
        "major version 12\nCUSPARSE_STATUS_ALLOC_FAILED\nbase 1, type 0\n2 x 3, by rows: 1\n",
    ),
    pytest.param("nccl", "rccl", "the header's version: 1\nno error\n", marks=pytest.mark.rocm(5, 7)),
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("libraries"), "libraries")
    project.configure("-DCMAKE_HIP_ARCHITECTURES=gfx90a")
    project.log = project.build().output
    return project


@pytest.mark.parametrize(("program", "library", "output"), PROGRAMS, ids=lambda value: value.split()[0])
def test_program_links_and_answers(built, program, library, output):
    assert re.search(rf"NEEDED.*lib{library}\.so", run("readelf", "-d", built.binary / program).stdout)
    assert run(built.binary / program).stdout == output


def test_the_only_findings_are_the_known_limits(built):
    assert ": error:" not in built.log
    assert "hipRAND draws other numbers than cuRAND" in built.log


def test_what_reaches_roctx(built):
    assert run(built.binary / "recorded_nvtx").stdout.splitlines() == [
        *("mark ''", "mark 'plain'", "push 'plain'", "level 3", "start 'plain'", "stop 5"),
        *("mark 'registered'", "push 'registered'", "level 3", "pop", "level 4"),
        *("start 'registered'", "stop 5", "categories 2"),
    ]


def sizes(precision, answers):
    calls = ["csr2gebsr 10 1 2 3 4 5 6 7 8 9", "gebsr2gebsc 10 2 3 4 5 6 7 8 9"]
    return [*(precision + call for call in calls), f"bytes {answers}"]


def test_what_reaches_hipsparse(built):
    matrices, vectors = "10 1 2 20 30 40 50 4 0 70", "10 1 20 30 40 50 4 0 70"
    old_vector_solve = [
        *(f"SpSV size {vectors} 60", f"SpSV analyse {vectors} 83"),
        *(f"SpSV solve {vectors} 83", "SpSV destroy 70"),
    ]
    assert run(built.binary / "recorded_sparse").stdout.splitlines() == [
        *(f"SpSM size {matrices} 60", f"SpSM analyse {matrices} 81", f"SpSM analyse {matrices} 82"),
        *(f"SpSM solve {matrices} 81", "SpSM destroy 70", "no descriptor 1"),
        *(old_vector_solve if ROCM.version() < "6" else []),
        *(line for precision in "SDC" for line in sizes(precision, "96 96 0")),
        *sizes("Z", "0 0 1"),
        *("version 10", "reported 12301"),
    ]
