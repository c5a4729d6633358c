from rule_cases import texts
from snippets import translated


@texts(
    "auto read = @cudaGetLastError;",
    "Api api = {&::@cudaPeekAtLastError, @cudaGetLastError};",
    "void f() { attempt(keeps ? @cudaPeekAtLastError : @cudaGetLastError); }",
)
def test_a_pointer_leads_to_our_function(text):
    assert translated(text.replace("@", "")) == text.replace("@cuda", "hipify_hip")


@texts(
    "void f() { check(cudaGetLastError()); }",
    "void f() { LOAD(cudaGetLastError); }",
    "#define load(name) find(#name)\nvoid f() { load(cudaGetLastError); }",
    "#define EACH(visit) visit(cudaGetLastError)",
    "void f() { auto read = api.cudaGetLastError; }",
    "using ::cudaGetLastError;",
)
def test_other_uses_are_only_renamed(text):
    assert translated(text) == text.replace("cuda", "hip")
