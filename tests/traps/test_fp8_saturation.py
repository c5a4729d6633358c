"""The simulator lacks the FP8 instructions, so this reads the operands that the compiler gives them."""

import re

import pytest
from support import run
from table_units import FLAGS, clang

pytestmark = pytest.mark.rocm(6, 7)

KERNEL = """
#include <hip/hip_runtime.h>
#include <hip/hip_fp8.h>
__global__ void convert(volatile int* out) {
  *out = __hip_cvt_float_to_fp8(__builtin_inff(), __HIP_SATFINITE, __HIP_E4M3);
  *out = __hip_fp8x2_e4m3(float2(2, -1000)).__x;
  *out = __hip_fp8x2_e5m2(float2(__builtin_inff(), 3)).__x;
  *out = __hip_cvt_float2_to_fp8x2(float2(1000, 4), __HIP_NOSAT, __HIP_E4M3);
}
"""


@pytest.mark.parametrize("architecture", [pytest.param("gfx950", marks=pytest.mark.rocm(7)), "gfx1201"])
def test_what_must_saturate_is_limited_first(architecture):
    options = ["-xhip", f"--offload-arch={architecture}", "--cuda-device-only", "-O2", "-S", "-emit-llvm"]
    code = run(clang(), *FLAGS, *options, "-o-", "-", input=KERNEL).stdout
    found = re.findall(r"call .*cvt\.pk\.(\w+)\.f32\(float (\S+), float (\S+),", code)
    operands = [(kind, float(low), float(high)) for kind, low, high in found]
    assert operands == [("fp8", 448, 448), ("fp8", 2, -448), ("bf8", 57344, 3), ("fp8", 1000, 4)]
