import pytest
from respelling import findings, translated


def test_a_label_that_rocm_lacks_is_commented_out():
    text = "switch (e) {\ncase cudaErrorMpsRpcFailure:\ncase cudaSuccess: return 1;\n}\n"
    assert translated(text) == (
        "switch (e) {\n/* case cudaErrorMpsRpcFailure: */\ncase hipSuccess: return 1;\n}\n"
    )
    assert findings(text) == [("dropped-case", "note", 2)]


def test_such_an_enumerator_is_an_error_anywhere_else():
    text = "switch (e) {\ncase cudaSuccess: return cudaErrorMpsRpcFailure;\n}\n"
    assert findings(text) == [("no-twin", "error", 2)]


@pytest.mark.parametrize(("between", "found"), [("", []), ("return 1;", [("merged-case", "warning", 2)])])
def test_of_two_labels_with_one_twin_one_stays(between, found):
    text = f"switch (e) {{\ncase CUDA_SUCCESS: {between}\ncase cudaSuccess: return 2;\n}}\n"
    output = translated(text)
    assert output.count("case hipSuccess:") == output.count("/* case") == 1
    assert [finding[:2] for finding in findings(text)] == [finding[:2] for finding in found]


def test_labels_of_two_switches_both_stay():
    text = "switch (a) { case CUDA_SUCCESS: switch (b) { case cudaSuccess: break; } }"
    assert translated(text).count("case hipSuccess:") == 2


def test_a_label_that_a_macro_makes_is_commented_out_with_its_use():
    text = "#define NAME(e) case e: return #e;\n"
    text += "switch (e) {\nNAME(cudaErrorMpsRpcFailure)\nNAME(cudaSuccess)\n}\n"
    assert "/* NAME(cudaErrorMpsRpcFailure) */\nNAME(hipSuccess)" in translated(text)
    assert findings(text) == [("dropped-case", "note", 3)]
