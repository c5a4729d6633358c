import pytest
from respelling import translated
from rule_cases import edits, texts


@edits(
    (
        "inline float2 operator*(float2 a, float2 b) { return make_float2(a.x * b.x, a.y * b.y); }",
        "HIPIFY_SAME_AS_HIP inline float2 operator*(float2 a, float2 b) "
        "{ return make_float2(a.x * b.x, a.y * b.y); }",
    ),
    ("float2 operator*(float2 a, float2 b);", "float2 HIPIFY_PREFERRED operator*(float2 a, float2 b);"),
    (
        "void operator+=(int2& a, int2 b) { a.x += b.y; }",
        "int2& HIPIFY_PREFERRED operator+=(int2& a, int2 b) { a.x += b.y; return a; }",
    ),
)
def test_an_operator_that_ties_with_hips_is_marked(before, after):
    include = "#include <hip/hip_runtime.h>\n"
    assert translated(include + before) == include + after


@pytest.mark.parametrize(
    ("operator", "body", "is_like_hips"),
    [
        ("/", "return int2{a.x / b.x, a.y / b.y};", True),
        ("*", "int2 r; r.x = a.x * b.x; r.y = a.y * b.y; return r;", True),
        ("*", "const auto r = make_int2(a.x * b.x, a.y * b.y); return r;", True),
        ("-=", "a.x -= b.x, a.y = a.y - b.y;", True),
        ("+=", "return a = a + b;", True),
        ("-=", "return a = a - b;", False),
        ("*", "return {a.x * b.y, a.y * b.x};", False),
        ("*", "int2 r; r.x = a.x * b.x; r.y = a.y * b.y; return a;", False),
        ("+=", "a.x += b.x;", False),
    ],
)
def test_hips_operator_serves_only_where_it_does_the_same(operator, body, is_like_hips):
    text = "inline int2 operator+(int2 a, int2 b) { return {a.x + b.x, a.y + b.y}; }\n"
    text += "inline int2 operator-(int2 a, int2 b) { return {a.x - b.y, a.y - b.x}; }\n"
    output = translated(f"{text}inline int2 operator{operator}(int2& a, int2 b) {{ {body} }}")
    assert ("SAME_AS_HIP" in output, "PREFERRED" in output) == (is_like_hips, not is_like_hips)


@texts(
    "float3 operator+(float3 a, float3 b);",
    "float3 operator*(float3 a, float b);",
    "Vector operator*(Vector a, Vector b); float3 other;",
    "struct float3 { float x, y, z; }; float3 operator*(float3 a, float3 b);",
    "template <class T> float3 operator*(float3 a, float3 b);",
)
def test_other_operators_stay(text):
    assert translated(text) == text
