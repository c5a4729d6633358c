"""What CUDA 12 and 13 added. The project's programs, but for removed_from_cub.cu, passed on an H200."""

import re
import shutil
from pathlib import Path

import pytest
from simulation import build_for_simulator, simulate
from support import ROCM_ROOT, cmake_lists, run

REMOVED_FROM_HIPCUB = (
    *(f"{kind}_iterator.hpp" for kind in ("transform_input", "counting_input", "constant_input")),
    *("discard_output_iterator.hpp", "device_spmv.hpp", "grid_barrier.hpp"),
)


@pytest.mark.rocm
def test_launches_with_attributes_and_the_forms_of_cuda_13_work_on_every_release(project):
    made = build_for_simulator(project("current_cuda"), targets=["launch_attributes", "cuda13_forms"])
    assert "the attribute number 15" in simulate(made.binary / "launch_attributes").stderr
    assert "a graph's edge has a port or a type" in simulate(made.binary / "cuda13_forms").stderr


QUERIES = """
#include <cuda.h>
#include <cub/cub.cuh>
int main() {
  int sm = 0, ptx = 0, algorithms = -1;
  size_t failed = 0;
  CUmemDecompressParams one = {};
  one.algo = CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY;
  if (cub::SmVersion(sm, cub::CurrentDevice()) || cub::PtxVersion(ptx)) return 1;
  if (cuDeviceGetAttribute(&algorithms, CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK, 0)) return 1;
  const bool is_refused = cuMemBatchDecompressAsync(&one, 1, 0, &failed, 0) == CUDA_ERROR_NOT_SUPPORTED;
  CUdeviceptr begin = 0, end = begin + 8;
  end += 4;
  if (end - begin != 12) return 1;
  printf("%d %d %d %d %d", cub::DeviceCount(), sm, ptx, algorithms, is_refused);
}
"""


@pytest.mark.rocm
def test_code_that_asks_what_the_gpu_has_gets_answers_that_fit_the_build(project):
    made = project(None, cmake_lists("hipify_add_executable(app SOURCES app.cu)") | {"app.cu": QUERIES})
    assert (
        simulate(build_for_simulator(made, "-DHIPIFY_CUDA_ARCH=860").binary / "app").stdout == "1 860 860 0 1"
    )


@pytest.mark.rocm(6, 7)
def test_fp8_has_cudas_encodings_on_the_gpu_whose_instructions_have_others(project):
    made = project("current_cuda")
    made.configure("-DHIPIFY_SIMULATE=ON", "-DCMAKE_HIP_ARCHITECTURES=gfx942")
    made.build("--target", "narrow_floats")
    assert b"gfx942" in (made.binary / "narrow_floats").read_bytes()
    simulate(made.binary / "narrow_floats")


@pytest.mark.rocm(7)
def test_what_hipcub_5_removed_is_supplied_where_it_is_absent(project, tmp_path):
    masked = Path(shutil.copytree(f"{ROCM_ROOT}/include/hipcub", tmp_path / "masked/hipcub"))
    for name in REMOVED_FROM_HIPCUB:
        for header in masked.rglob(name):
            header.write_text("".join(re.findall(r"#include <rocprim/.*\n", header.read_text())))
    flags = f"-DCMAKE_HIP_FLAGS=-isystem {masked.parent}"
    made = build_for_simulator(project("current_cuda"), flags, targets=["removed_from_cub"])
    simulate(made.binary / "removed_from_cub")
    assert "removed_from_cub::multiply_rows" in run("nm", "-C", made.binary / "removed_from_cub").stdout
