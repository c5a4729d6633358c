from respelling import findings, translated
from rule_cases import edits, texts, translated_files

AROUND = "CUdeviceptr top(); void f(CUdeviceptr p, CUdeviceptr q) {\n%s }"


def body(text, path="a.cu"):
    return translated(AROUND % text, path).partition("\n")[2].removesuffix(" }")


@edits(
    ("f(p + 8);", "f(@(p) + 8);"),
    ("p -= 8, ++q;", "@(p) -= 8, ++@(q);"),
    ("n = p - q;", "n = @(p) - @(q);"),
    ("f(this->top() + 1, 1 + top());", "f(@(this->top()) + 1, 1 + @(top()));"),
)
def test_sums_count_bytes(before, after):
    assert body(before) == after.replace("@", "::hipify::in_bytes")
    assert body(before, "a.cpp") == before
    assert findings(AROUND % before) == []


@texts("if (p % 16) f();", "f(top() & 255);")
def test_other_arithmetic_is_reported(text):
    assert findings(AROUND % text) == findings(AROUND % text, "a.cpp") == [("address-arithmetic", "error", 2)]


@texts("if (p && q || p) f((char*)p + 8, n + 1, s.p + 1, s.top() + 1);", "} void g(int p) { f(p % 2, p + 1);")
def test_other_operands_stay(text):
    assert (body(text), findings(AROUND % text)) == (text, [])


def test_what_a_header_declares_with_an_address_counts_in_its_includers(tmp_path):
    header = (
        "struct Range { Range(size_t size, CUdeviceptr hint); CUdeviceptr Start() const; void Grow(); };\n"
    )
    unit = """#include "range.h"
        void Range::Grow() { f(this->Start() + 8); std::make_unique<Range>(0, 0ULL);
                             std::make_unique<Own>(0, 0); }"""
    twin = translated_files(tmp_path, {"range.h": header, "a.cu": unit})["a.cu"]
    assert "f(::hipify::in_bytes(this->Start()) + 8); std::make_unique<Range>(0, nullptr);" in twin
    assert "<Own>(0, 0)" in twin
