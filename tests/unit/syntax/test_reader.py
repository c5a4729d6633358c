"""What the reader makes of tokens, brackets, declarations and functions."""

import pytest

from hipify_cmake.translate.syntax import Space, Syntax, call_of


def read(text):
    return Syntax(text.encode())


def here(text):
    syntax = read(text)
    return syntax, syntax.find("HERE")[-1]


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("a/**/+=// b\n1'0.e+3f", ["a", "+=", "1'0.e+3f"]),
        ("A<B<c>>x;", ["A", "<", "B", "<", "c", ">", ">", "x", ";"]),
        ("k<< /* < */\n<1", ["k", "<<<", "1"]),
        ('u8R"x(a)" #)x" "#\\"" \'"\'', ['u8R"x(a)" #)x"', '"#\\""', "'\"'"]),
        ("a\n#define B \\\n c /*\n*/ d\n#error don't\ne", ["a", "e"]),
        ("\ufeffa \\\r\n b /* never closed", ["a", "b"]),
    ],
)
def test_tokens_of_code(text, tokens):
    assert read(text).code.texts == tokens


def test_a_macros_body_is_a_run_of_its_own():
    plain, with_parameters = read("a\n#define P (x)\n#define F(x, ...) x + \\\n 1\nb").macros
    assert (plain.parameters, plain.body.spelling) == (None, "(x)")
    assert (with_parameters.parameters, with_parameters.body.spelling) == (["x", "..."], "x+1")
    assert not plain.body.first.previous
    assert not plain.body.last.next


def test_a_token_is_found_by_its_offset():
    text = "one /* */\n#define two three\nfour"
    found = [read(text).token_at(text.index(part)).text for part in ("ne", "/*", "wo", "three", "our")]
    assert found == ["one", "", "two", "three", "four"]


@pytest.mark.parametrize(
    "text",
    [
        "{ a(b[c]) { } } HERE",
        "{\n#if A\nif (a) {\n#else\nif (b) {\n#endif\n} } HERE",
        "{\n#if 0\n{ (\n#endif\n} HERE",
        "{\n#define OPEN {\n} HERE",
        "{ f(a; } HERE",
    ],
)
def test_brackets_pair_up(text):
    assert read(text).code.first.skip().text == "HERE"


def test_arguments_are_split_outside_brackets_and_template_arguments():
    call = call_of(read("f<T>(a < b, g(c, d), {e, f})").code.first)
    assert [argument.spelling for argument in call.arguments] == ["a<b", "g(c,d)", "{e,f}"]
    assert len(call_of(read("f(P<a, b>::c, d)").code.first).arguments) == 2


@pytest.mark.parametrize(
    ("text", "name", "space"),
    [
        ("__global__ void __launch_bounds__(8) k() { if (a) { HERE; } }", "k", Space.KERNEL),
        ("#define A __host__ B\n#define B __device__\nA int f() { HERE; }", "f", Space.BOTH),
        ("C10_DEVICE int f() { HERE; }", "f", Space.DEVICE),
        ("#define DEVICE_API extern\nDEVICE_API int f() { HERE; }", "f", Space.UNMARKED),
        ("struct ALIGN(8) S { __device__ S() : a{1}, b(2) { HERE; } };", "S", Space.DEVICE),
        ("struct S { public: __device__ S() : a{HERE} {} };", "S", Space.DEVICE),
        ("template <class T = A<B>> __device__ auto n::S<T>::f() -> T { HERE; }", "f", Space.DEVICE),
        ("struct S { bool operator() __device__(int) const { HERE; } };", "operator()", Space.DEVICE),
        ("__device__ bool operator<(A a, A b) { HERE; }", "operator<", Space.DEVICE),
        ("DECLARE(x)\n__global__ void k(); void f() { HERE; }", "f", Space.UNMARKED),
        ("void f() { g([=] __device__(int i) mutable { HERE; }); }", "", Space.DEVICE),
        ("__device__ void f() { auto g = [&] { HERE; }; }", "", Space.DEVICE),
        ("void f() { int a[2] {HERE}; }", "f", Space.UNMARKED),
        ("void f() { struct L { __device__ void g() { HERE; } }; }", "g", Space.DEVICE),
        ("#define MAKE(T) __device__ T f(T a) { HERE; }", "f", Space.DEVICE),
        ('extern "C" { namespace a::b { __global__ void k() { HERE; } } }', "k", Space.KERNEL),
    ],
)
def test_the_function_around_a_token(text, name, space):
    syntax, token = here(text)
    assert (syntax.function_around(token).full_name, syntax.space_at(token)) == (name, space)


@pytest.mark.parametrize(
    ("text", "type_name"),
    [
        ("void f() { const A<b, c> HERE = 1; g(HERE); }", "A"),
        ("void f() { int a = g(1, 2), *HERE[2]; g(HERE); }", "int"),
        ("void f(int a, n::T const& HERE) { g(HERE); }", "T"),
        ("struct S { S(long HERE) : a{1}, b(2) { g(HERE); } };", "long"),
        ("void f(char HERE) { { int HERE; } g(HERE); }", "char"),
        ("void f() { for (short HERE = 0; ; ) if (a) b(); else g(HERE); }", "short"),
        ("template <int HERE> void f() { g(HERE); }", "int"),
        ("typedef struct { int a; } HERE; HERE b;", "struct {"),
        ("void f(int HERE); void g() { h(HERE); }", None),
        ("void f() { for (int HERE = 0; ; ) g(); h(HERE); }", None),
        ("void f() { g(a * HERE); if (a & HERE) h(HERE); }", None),
        ("void f(int HERE) { a.HERE; }", None),
    ],
)
def test_the_declaration_that_a_name_refers_to(text, type_name):
    syntax, token = here(text)
    variable = syntax.variables.meant_by(token)
    if type_name == "struct {":
        assert variable.is_alias
    else:
        assert (variable and variable.type_name) == type_name


def test_a_member_is_seen_before_its_declaration():
    syntax = read("struct S { int f() { return a; } float a; };")
    assert syntax.variables.meant_by(syntax.find("a")[0]).type == ["float"]


@pytest.mark.parametrize(
    ("text", "condition", "body"),
    [
        ("while (a) if (b) c; else { d; } e;", "a", "if(b)c;else{d;}"),
        ("do { a; } while (b); c;", "b", "a;"),
        ("do a; while (b); c;", "b", "a;"),
        ("for (a; b; c) do d; while (e); f;", "b", "do d;while(e);"),
    ],
)
def test_the_parts_of_a_loop(text, condition, body):
    syntax = read(text)
    loop = syntax.statements.loop(syntax.code.first)
    assert (loop.condition.spelling, loop.body.spelling) == (condition, body)
