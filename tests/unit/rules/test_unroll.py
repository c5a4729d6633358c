import pytest
from respelling import translated
from rule_cases import edits, texts


@pytest.mark.parametrize("statement", ["a[0] = 1;", "if (a) f();", "const int n = 4;", "float sum = 0;", "}"])
def test_an_unroll_pragma_with_no_loop_is_dropped(statement):
    text = "#pragma unroll 4 // why\r\n  " + statement
    assert translated(text) == "// " + text


@texts("for (;;) {}", "do x = 1; while (x);", "EACH(i) {}", "FOREVER {}", "// a = 1\nfor (;;);", "#if A")
def test_an_unroll_pragma_that_may_have_a_loop_stays(text):
    assert translated("#pragma unroll\n" + text) == "#pragma unroll\n" + text


@edits(
    ("#pragma nounroll\nf();", "// #pragma nounroll\nf();"),
    ("#pragma unroll\n#pragma unroll 2\nfor (;;);", "// #pragma unroll\n#pragma unroll 2\nfor (;;);"),
    ("#pragma unroll 4;\nfor (;;);", "#pragma unroll 4\nfor (;;);"),
    ('_Pragma("unroll") a = 1;', " a = 1;"),
    ('_Pragma("unroll") for (;;);\n#define UNROLL _Pragma("unroll")',) * 2,
)
def test_other_forms_of_the_hint(before, after):
    assert translated(before) == after
