from respelling import translated
from rule_cases import texts

BRANCH = "#ifdef __HIPCC__\n%s\n__device__ unsigned %s__activemask() {}\n#endif\n"
SWITCH = "#define HIP_DISABLE_WARP_SYNC_BUILTINS"


def test_a_branch_that_switches_off_rocms_builtins_keeps_its_own():
    assert translated(BRANCH % (SWITCH, "")) == BRANCH % (SWITCH, "HIPIFY_PREFERRED ")


@texts("", f"// {SWITCH}")
def test_without_the_switch_the_branch_stays(text):
    assert translated(BRANCH % (text, "")) == BRANCH % (text, "")
