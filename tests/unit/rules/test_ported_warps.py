from respelling import findings
from rule_cases import texts


@texts(
    "#define WARP_SIZE 64",
    "#define kLanes (warpSize) // the hardware's",
    "constexpr int kWarpSize = __AMDGCN_WAVEFRONT_SIZE;",
    "#define __shfl_xor_sync(mask, value, bits) __shfl_xor(value, bits)",
    "template <class T> __device__ T __shfl_sync(unsigned, T value, int lane);",
)
def test_a_hip_branch_with_its_own_warps_is_reported(text):
    branch = f"#ifdef __HIP_PLATFORM_AMD__\n{text}\n#endif\n"
    assert findings(branch) == [("ported-warp", "warning", 2)]
    assert findings(branch, warp_size="native") == findings(text) == []


@texts(
    "#define WARP_SIZE 32",
    "#define BLOCK_SIZE 64",
    "#define MAX_WARPS 64",
    "int kWavefrontsPerCu = 64;",
    "return __shfl_sync(~0ull, a, 0);",
    "int warps = 64 * n;",
)
def test_other_hip_branches_are_not(text):
    assert findings(f"#ifdef __HIP_PLATFORM_AMD__\n{text}\n#endif\n") == []
