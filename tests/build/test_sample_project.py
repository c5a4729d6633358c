"""The sample project, from an unedited source tree to a program that starts."""

import re

import pytest
from support import CHECKOUT, ROCM_MAJOR, Project, contents, run

SAMPLE = CHECKOUT / "sample_project"
OPTIONAL_LIBRARIES = {5: ["librccl.so"], 6: ["libMIOpen.so"], 7: ["librccl.so", "libMIOpen.so"]}
GPUS = ["gfx942", "gfx950", "gfx1100", "gfx1201"] if ROCM_MAJOR == 7 else ["gfx90a", "gfx1030"]


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("sample"), SAMPLE)
    run(
        *("cmake", "-Werror=dev", "-G", "Ninja", "-S", project.source, "-B", project.binary),
        f"-DCMAKE_MODULE_PATH={CHECKOUT / 'cmake'}",
        f"-DCMAKE_HIP_ARCHITECTURES={';'.join(GPUS)}",
    )
    project.log = project.build().output
    return project


@pytest.mark.rocm
def test_it_builds_without_a_warning_and_leaves_the_sources_alone(sample):
    assert "warning" not in sample.log
    assert contents(sample.source) == contents(SAMPLE)
    assert not (sample.binary / "amdgpu/stats/src/timer_ptx.cu").exists()


@pytest.mark.rocm
def test_the_program_holds_code_for_every_gpu(sample):
    bundles = re.findall(
        rb"hipv4-amdgcn-amd-amdhsa--(gfx[0-9a]+)", (sample.binary / "stats_demo").read_bytes()
    )
    assert set(bundles) == {name.encode() for name in GPUS}


@pytest.mark.rocm
def test_the_program_needs_the_libraries_that_the_sources_use(sample):
    needed = set(
        re.findall(r"NEEDED.*\[(\w+\.so)", run("readelf", "-d", sample.binary / "stats_demo").stdout)
    )
    assert needed >= {"libamdhip64.so", "libhipblas.so", *OPTIONAL_LIBRARIES[ROCM_MAJOR]}
    assert needed.isdisjoint({"libhipfft.so", "libhipsparse.so", "libhiprand.so"})


@pytest.mark.rocm
def test_the_program_starts(sample):
    assert re.search("no GPU|sum .* ok", run(sample.binary / "stats_demo").stdout)


@pytest.mark.rocm(7)
@pytest.mark.parametrize("name", ["src/kernels.cu", "src/dot.cpp"])
def test_a_compile_error_points_at_the_original(sample, name):
    original = (sample.source / name).read_text()
    sample.write({name: original + "int broken = undeclared;\n"})
    try:
        output = sample.build(ok=False).output
    finally:
        sample.write({name: original})
    assert f"{sample.source / name}:{original.count(chr(10)) + 1}:14: error" in output


def test_the_command_for_newcomers_says_that_nothing_was_compiled_without_rocm(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCM_ROOTS", str(tmp_path))  # It would use a root that the other tests have made.
    output = run(CHECKOUT / "tools/build-sample").stdout
    assert re.search(r"^-.*cublasSdot.*\n(?:-.*\n)*(?:\+.*\n)*\+.*hipblasSdot", output, re.MULTILINE)
    assert "Nothing was compiled" in output
    assert "tools/build-sample --rocm-root" in output
