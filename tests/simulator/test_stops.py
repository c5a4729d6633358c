"""The simulator is no kinder than HIP, and names what it cannot go on with."""

import signal

import pytest
from simulation import simulate
from support import ROCM_MAJOR

pytestmark = pytest.mark.rocm(7)
STOPPED, ABORTED = 125, -signal.SIGABRT
# Each case of plain_hip.hip, its exit status, and what its message holds.
ENDS = {
    "host_memory": (ABORTED, ["memory access fault", "write_to(int*, int*)", "pinned or managed"]),
    "null_pointer": (ABORTED, ["memory access fault", "thread (0, 0, 0)"]),
    "division_by_zero": (STOPPED, ["divide(int*)", "divides an integer by zero"]),
    "lane_waits_for_lane": (STOPPED, ["deadlock", "wait_for(", "1 other lanes of its wavefront"]),
    "block_waits_for_one_that_cannot_begin": (STOPPED, ["deadlock", "blocks have not begun"]),
    "wait_through_plain_reads": (STOPPED, ["deadlock", "wait_at_barriers(int*)"]),
    "wait_that_counts": (STOPPED, ["deadlock", "count_attempts(int*)"]),
    "assembly": (STOPPED, ["use_assembly(int*)", "v_mov_b32", "does not model"]),
    "instruction": (STOPPED, ["read_counter(int*)", "llvm.amdgcn.s.getpc", "does not model"]),
    "module": (STOPPED, ["does not model hipModuleLoad"]),
}


@pytest.fixture(scope="module")
def plain_hip(programs):
    programs.build("--target", "plain_hip")
    return programs.binary / "plain_hip"


@pytest.mark.parametrize("case", ENDS)
def test_the_message_names_the_cause(plain_hip, case):
    status, words = ENDS[case]
    done = simulate(plain_hip, case, ok=False, env={"HIPIFY_SIMULATE_PATIENCE": "0.2"}, timeout=600)
    assert done.returncode == status, done.output
    assert [word for word in words if word not in done.stderr] == [], done.stderr


def test_a_compiled_library_is_named(programs):
    programs.build("--target", "calls_a_library")
    done = simulate(programs.binary / "calls_a_library", ok=False)
    assert done.returncode == STOPPED
    assert "does not model hiprandGenerateUniform of libhiprand" in done.stderr


@pytest.mark.rocm
def test_a_failed_assertion_ends_as_on_the_installed_hip(plain_hip):
    done = simulate(plain_hip, "failed_assertion", ok=False)
    assert done.stderr.count("`threadIdx.x < 3' failed") == 1
    assert done.returncode == (1 if ROCM_MAJOR >= 7 else ABORTED)


@pytest.mark.rocm
def test_a_call_that_succeeds_erases_the_last_error_before_rocm_7(plain_hip):
    kept = "hipErrorInvalidDevice" if ROCM_MAJOR >= 7 else "hipSuccess"
    assert simulate(plain_hip, "last_error").stdout == f"{kept}\n"


@pytest.mark.parametrize(("lanes", "gpu"), [(None, "gfx90a 64"), (32, "gfx1030 32")])
def test_the_output_and_the_status_are_the_programs(plain_hip, lanes, gpu):
    done = simulate(plain_hip, "describe", lanes=lanes, ok=False)
    assert (done.returncode, done.stdout, done.stderr) == (7, f"{gpu}\n", "")


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"HIPIFY_SIMULATE_ARCH": "gfx942"}, "and the simulated GPU is gfx942"),
        ({"HIPIFY_SIMULATE_ARCH": "sm_80"}, "'sm_80' is not the architecture of a GPU"),
        ({"HIPIFY_SIMULATE_PATIENCE": "long"}, "Set it to a number of seconds"),
        ({"HIPIFY_SIMULATE_COMPILER": "/no/clang++"}, "/no/clang++ was not found"),
        ({"HIPIFY_SIMULATE_CACHE": "/dev/null/cache"}, "cannot write its cache here"),
    ],
)
def test_a_wrong_setting_is_named(plain_hip, variables, message):
    assert message in simulate(plain_hip, "null_pointer", ok=False, env=variables).stderr
