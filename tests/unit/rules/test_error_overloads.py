from respelling import findings, translated
from rule_cases import texts


def test_an_overload_for_curesult_gets_its_own_type():
    text = "void check(cudaError_t e);\nvoid check(CUresult r);\nvoid only(CUresult r);\n"
    assert translated(text) == (
        "void check(hipError_t e);\nvoid check(hipifyDriverResult r);\nvoid only(hipError_t r);\n"
    )
    assert findings(text) == [("merged-overload", "note", 2)]


@texts(
    "void check(cudaError_t e, int line);\nvoid check(CUresult r);\n",
    "struct A { void check(cudaError_t e); };\nstruct B { void check(CUresult r); };\n",
    "#if 0\nvoid check(cudaError_t e);\n#endif\nvoid check(CUresult r);\n",
)
def test_functions_that_differ_in_more_keep_the_error_type(text):
    assert "hipifyDriverResult" not in translated(text)
