"""The known failures of PyTorch extensions on ROCm. test_torch_extension.py has PyTorch's own names."""

import re

import pytest
from support import Project, contents, run
from torch_folders import add_empty_libraries, make_torch

# ROCm 5.7 has the global is_complex, and ROCm 6 has lost __HIP_PLATFORM_HCC__.
pytestmark = pytest.mark.rocm

LATIN_1 = (
    b'#include <cuda.h>\n// caf\xe9\nint latin1_byte() { return (unsigned char)"\xe9"[CUDA_SUCCESS]; }\n'
)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("failures")
    project = Project(folder, "torch_failures", {"ops/latin1.cpp": LATIN_1})
    project.sources_before = contents(project.source)
    torch = make_torch(folder, hip=run("hipconfig", "--version").stdout, hipify="2.0.0")
    project.configure(f"-DHIPIFY_TORCH_DIR={add_empty_libraries(torch)}", "-DCMAKE_HIP_ARCHITECTURES=gfx90a")
    project.build()
    project.answers = dict(line.split() for line in run(project.binary / "answers").stdout.splitlines())
    return project


@pytest.mark.parametrize(
    ("failure", "answer"),
    [
        ("outside-header", "hipErrorInvalidValue"),
        ("inl-file", "hipErrorNotReady"),
        ("hip-header", "helper,hand-written"),
        ("latin-1", "233"),
        ("is-complex", "1"),
        ("cudart-version", "12040"),
        ("hcc-guard", "amd"),
    ],
)
def test_the_program_answers(built, failure, answer):
    assert built.answers[failure] == answer


@pytest.mark.parametrize(
    "kernel",
    ["warp_sum", "warp_swap", "own_minimum", "device_only_helper"],
    ids=["masked-shuffle", "syncwarp", "min-template", "arch-guard"],
)
def test_the_kernel_is_compiled_for_the_gpu(built, kernel):
    # A kernel's descriptor exists only in device code.
    assert re.search(rb"%s\w+\.kd" % kernel.encode(), (built.binary / "answers").read_bytes())


def test_nothing_is_written_among_the_sources(built):
    assert contents(built.source) == built.sources_before
