"""The commands that measure on NVIDIA's samples, here on a corpus of our own."""

import re

import pytest
from samples.build import first_error
from samples.corpus import Sample, samples_with
from samples.verdict import CAUSES, compare
from support import CHECKOUT, run, write

SOURCES = {
    "fine": "#include <cuda_runtime.h>\nint main() { return cudaFree(0); }\n",
    "refused": "int main() {\n  return cudaCtxResetPersistingL2Cache();\n}\n",
    "tensor": "void f() { __dmma_m8n8k4_mma_f64(); }\n",
}


@pytest.mark.parametrize(
    ("name", "status", "line_of_error", "agrees"),
    [
        ("fine", "portable", None, True),
        ("fine", "portable", 2, False),
        ("refused", "portable", None, False),
        ("refused", "portable", 2, True),
        ("refused", "portable", 1, False),
        ("tensor", "wmma", 0, True),
        ("tensor", "cdp", 0, False),
    ],
)
def test_only_a_finding_for_the_real_cause_agrees(tmp_path, name, status, line_of_error, agrees):
    write(tmp_path, {f"Samples/{name}/main.cu": SOURCES[name]})
    error = f"{tmp_path}/Samples/{name}/main.cu:{line_of_error}:3: error: no" if line_of_error else None
    first_errors = {name: error} if status == "portable" else {}
    assert compare({name: Sample(name, status, ["main.cu"])}, first_errors, tmp_path) == agrees


def test_a_samples_first_error_is_found_in_the_log():
    steps = (
        f"[{step}/2] Building\nFAILED: CMakeFiles/{name}.dir/a.o\nclang++ -c a.cu\na.cu:{step}:1: error: no\n"
        for step, name in enumerate(("scan_all", "scan"), 1)
    )
    assert first_error("scan", "".join(steps)) == "a.cu:2:1: error: no"


def test_outcomes_of_another_kind_are_refused(tmp_path):
    write(tmp_path, {"Samples/empty": "", "outcomes.json": "[]"})
    done = run(CHECKOUT / "tools/samples/check", tmp_path, tmp_path / "outcomes.json", ok=False)
    assert done.returncode == 2 and "outcomes.json is not what" in done.stderr


def test_the_product_knows_no_sample_by_name():
    samples = samples_with("portable", *CAUSES)
    also_of_cuda = {"nvJPEG", "concurrentKernels"}
    names = {name for name in samples if re.search("[a-z][A-Z]", name)} - also_of_cuda
    names |= {unit for sample in samples.values() for unit in sample.units if not unit.startswith("main.")}
    names |= {"helper_cuda", "helper_math", "helper_functions", "checkCudaErrors", "_cudaGetErrorEnum"}
    files = [path for top in ("hipify_cmake", "cmake") for path in (CHECKOUT / top).rglob("*.*")]
    text = "\n".join(path.read_text() for path in files if path.is_file() and path.suffix != ".pyc")
    words = {*re.findall(r"\w+", text), *re.findall(r"\w+\.\w+", text)}
    assert len(names) > 200 and "cudaMalloc" in words
    assert names & words == set()
