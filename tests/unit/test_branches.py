"""What the preprocessor's branches mean for names and findings."""

import pytest
from snippets import findings, translate, translated

SAME_JOB = "#define LANES 1"
NO_TWIN = "cudaCtxResetPersistingL2Cache();"


def lines(*parts):
    return "\n".join(parts) + "\n"


@pytest.mark.parametrize(
    "opening",
    [
        "#ifdef __HIPCC__",
        "#if defined(__HIP_PLATFORM_AMD__) && FOO > 1",
        "#if defined __HIP__ || \\\n  defined(__HIP_DEVICE_COMPILE__) // why",
        "#ifndef __HIPCC__\n#else",
        "#if FOO\n#elif HIP_VERSION >= 5",
        "#ifdef USE_ROCM",
        "#ifdef __HIPCC__\n#if FOO\n#endif",
    ],
)
def test_a_branch_for_hip_stays(opening):
    body = lines("#define cudaFree hipFree", "using cudaEvent_t = hipEvent_t;", "cudaFree(warpSize);")
    text = lines(opening, body, "#endif")
    assert translated(text + "cudaFree(p);") == text + "hipFree(p);"
    assert findings(text) == []


def test_a_branch_for_both_is_translated():
    text = lines("#if defined(__HIPCC__) || defined(FOO)", "cudaFree(p);", "#endif")
    assert "hipFree" in translated(text)


def test_a_cuda_name_in_a_branch_for_hip_is_reported():
    text = lines("#ifdef __HIPCC__", "#include <cuda.h>", "cudaFree(p);", "#endif")
    assert translated(text) == text
    assert findings(text) == [("cuda-in-hip-branch", "warning", 2), ("cuda-in-hip-branch", "warning", 3)]


def test_under_a_projects_own_flag_api_names_are_translated_and_warps_are_not():
    text = lines("#ifdef FOO_WITH_HIP", "cudaFree(p); __shfl_xor(x, 32, warpSize);", "#endif")
    assert translated(text) == text.replace("cudaFree", "hipFree")


def test_nvidias_macros_are_renamed_and_the_old_platform_macro_too():
    text = lines("#if __CUDACC__ && __CUDA_ARCH__", "#endif", "#ifdef __HIP_PLATFORM_HCC__", "#endif")
    assert translated(text + "CUDART_VERSION") == (
        lines("#if __HIPCC__ && HIPIFY_CUDA_ARCH", "#endif", "#ifdef __HIP_PLATFORM_AMD__", "#endif")
        + "HIPIFY_CUDART_VERSION"
    )


@pytest.mark.parametrize(
    "text",
    [
        lines("#if defined(__CUDACC__)", NO_TWIN, "#elif defined(__HIPCC__)", "#endif"),
        lines("#ifdef __CUDA_ARCH__", NO_TWIN, "#else", "#if __HIP_DEVICE_COMPILE__", "#endif", "#endif"),
        lines(
            "#ifdef __NVCC__", NO_TWIN, SAME_JOB, "#endif", "// or", "#ifdef __HIPCC__", SAME_JOB, "#endif"
        ),
        lines("#ifdef __HIPCC__", SAME_JOB, "#endif", "#ifdef __CUDACC__", NO_TWIN, SAME_JOB, "#endif"),
    ],
)
def test_the_users_branch_for_hip_wins(text):
    assert translated(text) == text
    assert findings(text) == []


def test_a_flag_that_may_be_off_does_not_win():
    assert "__HIPCC__" in translated(lines("#if defined(__CUDACC__)", "#elif defined(USE_HIP)", "#endif"))


@pytest.mark.parametrize(
    ("opening", "severity"),
    [
        ("#if 1", "error"),
        ("#ifndef GUARD_H\n#define GUARD_H", "error"),
        ("#ifdef __CUDA_ARCH__", "error"),
        ("#ifndef __CUDA_ARCH__", "error"),
        ("#define ON 1\n#if ON && (2 + 2 * 3 == 0x8u)", "error"),
        ("#if FOO || defined(__linux__)", "error"),
        ("#ifdef FOO", "warning"),
        ("#if CHECK(1, (2))", "warning"),
        ("#if FOO\n#else", "warning"),
        ("#ifndef USE_ROCM", "warning"),
        ("#if 1 / 0", "warning"),
        ("#if 0", None),
        ("#ifdef _WIN32", None),
        ("#ifndef __HIPCC__", None),
        ("#ifndef __CUDACC__", None),
        ("#if FOO && !defined(__HIP_PLATFORM_AMD__)", None),
        ("#if 1\n#elif FOO", None),
    ],
)
def test_severity_follows_how_surely_amd_compiles_the_code(opening, severity):
    found = [finding[1] for finding in findings(lines(opening, NO_TWIN, "#endif"))]
    assert found == [severity] * bool(severity)


def test_the_builds_definitions_decide_a_branch():
    text = lines("#if LEVEL > 1", NO_TWIN, "#endif")
    assert findings(text, definitions=("LEVEL=2",)) == [("no-twin", "error", 2)]
    assert findings(text, definitions=("LEVEL",)) == []


@pytest.mark.parametrize(
    ("condition", "choices", "code", "words"),
    [
        ("CUDART_VERSION >= 11020", {}, "version-test", "reads as 12040, so the condition is true"),
        ("CUDA_VERSION >= 12000", {"cuda_version": 11080}, "version-test", "this branch is not taken"),
        ("11 > (__CUDACC_VER_MAJOR__)", {}, "version-test", "reads as 12, so the condition is false"),
        ("defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800", {}, "arch-test", "700 in device code"),
        ("__CUDA_ARCH__ >= 800", {"cuda_arch": 800}, "arch-test", "this branch is taken"),
        ("FOO && __CUDA_ARCH__ >= 600", {}, "arch-test", "depends on the other macros"),
    ],
)
def test_a_comparison_says_which_branch_is_taken(condition, choices, code, words):
    (finding,) = translate(lines(f"#if {condition}", "#endif"), **choices).findings
    assert finding[:3] == (code, "warning", 1)
    assert words in finding[4]


def test_a_mere_test_for_the_device_pass_is_no_finding():
    assert findings(lines("#if __CUDA_ARCH__", "#elif !defined(CUDART_VERSION)", "#endif")) == []


def test_a_hip_branch_with_another_job_leaves_the_branch_for_nvcc_on():
    text = lines(
        "#ifdef __CUDACC__", "#define HD __device__", "#endif", "#ifdef __HIPCC__", "int x;", "#endif"
    )
    assert translated(text) == text.replace("__CUDACC__", "__HIPCC__")


@pytest.mark.parametrize(
    ("for_nvcc", "for_hip", "are_rivals"),
    [
        ("#define MUST_NV(call) if (call) abort()", "#define MUST_AMD(call) if (call) abort()", False),
        ("inline int nv_lane(int x) { return x; }", "inline int amd_lane(int x) { return x; }", False),
        ("namespace a { struct Nv { int x; }; }", "namespace b { struct Amd { int x; }; }", False),
        ("typedef int nv_mask;", "using amd_mask = int;", False),
        ("inline int lane() { return 1; }", "static int lane() { return 2; }", True),
        ("typedef int mask;", "using mask = long;", True),
        ("finish_nv(stream);", "finish_amd(stream);", True),
        ("return one;", "return two;", True),
    ],
)
def test_blocks_side_by_side_are_rivals_only_over_one_job(for_nvcc, for_hip, are_rivals):
    text = lines("#ifdef __CUDACC__", for_nvcc, "#endif", "#ifdef __HIPCC__", for_hip, "#endif")
    assert ("__CUDACC__" in translated(text)) == are_rivals


@pytest.mark.parametrize(
    ("condition", "severity"),
    [
        ("CUDNN_MAJOR >= 8", None),
        ("defined(CUDNN_VERSION) && CUDNN_VERSION < 8000", "error"),
        ("CUSPARSE_VERSION >= 11000 && CUBLAS_VER_MAJOR > 10", None),
        ("defined(CUDNN_MAJOR)", "warning"),
        ("(CUDNN_MAJOR > 8 ? CUDNN_MINOR : 0)", None),
    ],
)
def test_the_numbers_of_libraries_decide_a_branch(condition, severity):
    found = findings(lines(f"#if {condition}", "#else", NO_TWIN, "#endif"))
    assert [finding[1] for finding in found if finding[0] == "no-twin"] == [severity] * bool(severity)
