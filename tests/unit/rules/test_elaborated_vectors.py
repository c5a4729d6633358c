from respelling import translated
from rule_cases import texts


@texts("struct float4 a;", "void f(const struct int2* a);", "int n = sizeof(struct uchar4);")
def test_struct_before_a_vector_goes(text):
    assert translated(text) == text.replace("struct", "")


@texts("struct float4 { float x; }; struct float4 a;", "struct Part4 a; float2 b;")
def test_the_users_structs_stay(text):
    assert translated(text) == text
