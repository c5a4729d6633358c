from respelling import translated
from rule_cases import KERNEL, edits, texts, translated_files


@edits(
    ("float4 a = {1};", "float4 a = {hipify_braces<float4>(1)};"),
    ("int3 a{1, 2}, b = {3};", "int3 a{hipify_braces<int3>(1, 2)}, b = {hipify_braces<int3>(3)};"),
    ("int3 a = {.x = b.x = 1, .y = 2,};", "int3 a = {  b.x = 1,   2, 0,};"),
    ("int3 a = {.z = 1};", "int3 a = {0, 0,   1};"),
    ("uchar4 a = {0};", "uchar4 a = {};"),
    ("uint3 a = threadIdx;", "uint3 a = hipify_uint3(threadIdx);"),
    ("struct double2 a;", " double2 a;"),
    ("long4 a = {1, 2, 3, 4}, b[2] = {c};", "long4 a = {1, 2, 3, 4}, b[2] = {c};"),
    ("Part2 a = {1};", "Part2 a = {1};"),
)
def test_vectors_are_initialised_as_plain_structs(before, after):
    assert translated(KERNEL % before) == KERNEL % after


@texts(
    "typedef float4 Colour; Colour a{@};",
    "float4 const a{@}, *b = new float4{@};",
    "float4 f(float x) { return {@}; }",
    "void f(float4 v = {@}); void g() { f({@}); }",
    "struct S { float4 v; S(float x) : v{@} {} };",
    "struct S { int id; float4 v; }; S s = {1, {@}};",
    "void f(float4* p, float x) { p[1] = {@}; }",
    "std::array<float4, 1> a{{{@}}}; std::vector<float4> b{{@}, {@}};",
    "void f(std::vector<float4> a) { a.resize(2, {@}); a.back() = {@}; }",
    "#define ONLY(x) float4{@}",
)
def test_a_short_list_is_filled_wherever_it_stands(text):
    assert translated(text.replace("@", "x")) == text.replace("@", "hipify_braces<float4>(x)")


@edits(
    ("V v{x};", "V v = HIPIFY_BRACED(V){x};"),
    ("g(V{x});", "g(V(HIPIFY_BRACED(V){x}));"),
    ("return {x};", "return HIPIFY_BRACED(V){x};"),
    ("V v{}, w{0}; int n{1};",) * 2,
)
def test_in_a_template_the_compiler_decides(before, after):
    generic = "template <class V> __device__ V f(float x) { %s }"
    assert translated(generic % before) == translated(generic % after) == generic % after


@texts(
    "std::vector<float4> sized{3};",
    "float4 a; const float4& same{a};",
    "float4 f() { if (a) { g(); } }",
    "struct float4 { float x; }; float4 a{1};",
)
def test_other_braces_stay(text):
    assert translated(text) == text


def test_an_alias_and_a_member_from_a_header_count(tmp_path):
    header = "using Colour = float4;\nstruct Vertex { Colour colour; };\n"
    unit = '#include "a.h"\nvoid f(Vertex& v) { Colour c{@}; v.colour = {@}; }\n'
    tree = translated_files(tmp_path, {"a.h": header, "a.cpp": unit.replace("@", "1")})
    assert tree["a.cpp"] == unit.replace("@", "hipify_braces<float4>(1)")
