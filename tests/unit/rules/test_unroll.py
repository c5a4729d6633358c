import pytest
from respelling import translated
from rule_cases import texts


@pytest.mark.parametrize("statement", ["a[0] = 1;", "if (a) f();", "const int n = 4;", "float sum = 0;", "}"])
def test_an_unroll_pragma_with_no_loop_is_dropped(statement):
    text = "#pragma unroll 4 // why\r\n  " + statement
    assert translated(text) == "// " + text


@texts("for (;;) {}", "do x = 1; while (x);", "EACH(i) {}", "FOREVER {}", "// a = 1\nfor (;;);", "#if A")
def test_an_unroll_pragma_that_may_have_a_loop_stays(text):
    assert translated("#pragma unroll\n" + text) == "#pragma unroll\n" + text
