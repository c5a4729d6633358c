from respelling import translated
from rule_cases import KERNEL, texts, translated_files

HIT = "struct Hit { int a = 1; }; struct Plain { float2 a; Hit* b; }; typedef float Real;\n"


def test_the_variables_of_a_declaration_share_one_layout():
    output = translated(HIT + KERNEL % "static __shared__ Hit a[4], b; [=] { b = a[0]; }();")
    assert (
        output.split()
        == (
            HIT
            + KERNEL
            % "HIPIFY_SHARED(a) { Hit a[4], b; } HIPIFY_SHARED_END(a); HIPIFY_SHARED_NAME(a, a); "
            "HIPIFY_SHARED_NAME(a, b); [=] { HIPIFY_SHARED_MEMBER(a) b = HIPIFY_SHARED_MEMBER(a) a[0]; }();"
        ).split()
    )


@texts(
    KERNEL % "Hit __shared__ a;",
    KERNEL % "__shared__ alignas(16) dim3 a;",
    KERNEL % "__shared__ thrust::complex<float> a[2][2];",
    KERNEL % "__shared__ struct { Hit hit; } a;",
    "template <class T> " + KERNEL % "__shared__ T a[32];",
    "#define STAGE(a) __shared__ Hit a;",
)
def test_any_type_that_may_have_a_constructor_is_left_unbuilt(text):
    assert "HIPIFY_SHARED_NAME(a, a);" in translated(HIT + text)


@texts(
    "__shared__ unsigned a[4]; __shared__ volatile Real b; __shared__ uint8_t c; __shared__ float4 d;",
    "__shared__ Plain a; __shared__ Hit* b; __shared__ union { int i; Plain p; } c;",
    "__shared__ typename Scan::TempStorage a;",
    "extern __shared__ Hit a[];",
    "\n#define FIRST a[0]\ngoto end; __shared__ Hit a[4]; f(FIRST); end:;",
    "\n#define STAGE(T, a) __shared__ T a\nSTAGE(float, a)[4];",
    "\n#define STAGE(T, a) __shared__ T a;\ngoto end; STAGE(float, a) end:;",
)
def test_others_stay(text):
    assert translated(HIT + KERNEL % text) == HIT + KERNEL % text


@texts("switch (n) { case 0: __shared__ Hit a; f(a); default:; }", "goto end; __shared__ Hit a; f(a); end:;")
def test_a_jump_passes_no_reference(text):
    output = translated(HIT + KERNEL % text)
    assert "HIPIFY_SHARED_END(a); f(HIPIFY_SHARED_MEMBER(a) a);" in output


def test_a_macro_may_leave_the_semicolon_to_its_uses():
    output = translated(HIT + "#define STAGE(a) __shared__ Hit a[4]\n" + KERNEL % "STAGE(b);")
    assert "Hit a[4]; } HIPIFY_SHARED_END(a); HIPIFY_SHARED_NAME(a, a)\n" in output


def test_a_header_may_have_the_macro_for_the_keyword(tmp_path):
    use = '#include "a.h"\n' + KERNEL % "ON_CHIP Hit a;"
    tree = translated_files(tmp_path, {"a.h": "#define ON_CHIP __shared__\n", "a.cu": use, "b.cpp": use})
    assert "HIPIFY_SHARED_NAME(a, a);" in tree["a.cu"]
    assert tree["b.cpp"] == use
