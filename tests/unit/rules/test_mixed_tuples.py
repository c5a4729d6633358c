from rule_cases import texts, translated_files
from snippets import translated

INSTALLED = {"libcudacxx_headers": ("cuda/std/utility",)}
PAIR = "#include <cuda/std/utility>\ncuda::std::pair<int, int> pair;\n"


def test_a_tie_that_may_get_a_pair_of_libcudacxx_becomes_ours():
    text = PAIR + "void f() { if (x) ::thrust::tie(a, b) = pair; }"
    assert "if (x) ::hipify::tie(a, b) = pair;" in translated(text, **INSTALLED)


def test_the_pair_may_come_from_a_header(tmp_path):
    files = {"pair.h": PAIR, "a.cu": '#include "pair.h"\nvoid f() { thrust::tie(a, b) = pair; }\n'}
    assert "::hipify::tie(a, b)" in translated_files(tmp_path, files)["a.cu"]


@texts(
    "void f() { thrust::tie(a, b) = thrust::make_pair(1, 2); }",
    PAIR + "bool f() { return thrust::tie(a, b) < thrust::tie(c, d); }",
    PAIR + "void f() { auto both = thrust::tie(a, b) = other; }",
    PAIR + "void f() { std::tie(a, b) = other; thrust::sort(a, b); }",
)
def test_other_ties_stay(text):
    assert translated(text, **INSTALLED) == text
