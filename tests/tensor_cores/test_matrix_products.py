"""Code for tensor cores, run on the simulator, writes what it wrote on an NVIDIA GPU."""

import re
from pathlib import Path

import pytest
from simulation import build_for_simulator, simulate
from support import Project, run

from hipify_cmake.simulator.llvm import Llvm

PROBES = Path(__file__).with_name("probes")
PROBE_HEADERS = Path(__file__).parents[1] / "simulator" / "probes"
RDNA = {"v_wmma_f32_16x16x16_f16", "v_wmma_f32_16x16x16_bf16", "v_wmma_i32_16x16x16_iu8"}
INSTRUCTIONS = {
    "gfx90a": {"v_mfma_f32_16x16x4f32", "v_mfma_i32_16x16x16i8"},
    "gfx942": {
        "v_mfma_f32_16x16x16_f16",
        "v_mfma_f32_16x16x16_bf16",
        "v_mfma_f32_16x16x4_f32",
        "v_mfma_i32_16x16x32_i8",
    },
    "gfx1100": RDNA,
    "gfx1201": RDNA,
}
# For Volta's m8n8k4, which only PTX can ask for.
IN_FOURS = {"gfx90a": {"v_mfma_f32_4x4x1f32"}, "gfx942": {"v_mfma_f32_4x4x4_16b_f16"}}
# As in probes/CMakeLists.txt. The portable form runs on each: for 4 bits and 1, and for a warp by itself.
BUILDS = [("fragments", "gfx90a"), ("fragments", "gfx1100"), *(("instructions", gpu) for gpu in INSTRUCTIONS)]


@pytest.fixture(scope="module")
def probes(tmp_path_factory):
    headers = {path.name: path.read_bytes() for path in PROBE_HEADERS.glob("*.h")}
    return build_for_simulator(Project(tmp_path_factory.mktemp("tensor cores"), PROBES, headers))


@pytest.mark.parametrize("unit", sorted(path.stem for path in PROBES.glob("*.cu")))
def test_every_probe_has_a_recording(unit):
    recorded = re.findall(r"(?m)^\w+", (PROBES / f"{unit}.expected").read_text())
    assert recorded == re.findall(r"(?m)^PROBE\((\w+)\)", (PROBES / f"{unit}.cu").read_text()) != []


@pytest.mark.rocm(7)
@pytest.mark.parametrize(("unit", "gpu"), BUILDS)
def test_probes_write_what_they_wrote_on_nvidia(probes, unit, gpu):
    written = simulate(probes.binary / unit, env={"HIPIFY_SIMULATE_ARCH": gpu}).stdout
    assert written.splitlines() == (PROBES / f"{unit}.expected").read_text().splitlines()


@pytest.mark.rocm(7)
@pytest.mark.parametrize(("unit", "gpu"), BUILDS)
def test_the_generated_code_has_the_matrix_instructions(probes, unit, gpu):
    cache = run("cmake", "-N", "-LA", probes.binary).stdout
    llvm = Llvm(Path(re.search(r"CMAKE_HIP_COMPILER:\w+=(.*)", cache)[1]))
    llvm.run("llvm-objdump", "--offloading", probes.binary / unit)
    (code_object,) = probes.binary.glob(f"{unit}.*-{gpu}")
    code = llvm.run("llvm-objdump", "--disassemble", code_object)
    in_fours = IN_FOURS.get(gpu, set()) if unit == "instructions" else set()
    assert set(re.findall(r"v_(?:mfma|wmma)_\w+", code)) == INSTRUCTIONS[gpu] | in_fours
