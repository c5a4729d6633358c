"""The generator's comparison, on small headers that libclang parses."""

import pytest
from tables import family, parser
from tables.compare import Comparison, caveat
from tables.places import GeneratorError
from tables.rows import Row

CUDA_TYPES = "enum cuMode { CU_A, CU_B }; enum cuOther { CU_C }; typedef struct cuThing_st* cuThing;"
ROCM_TYPES = "enum hipMode { HIP_A, HIP_B }; enum hipOther { HIP_C }; typedef void* hipThing;"
ROWS = {f"cu{name}": Row(f"cu{name}", f"hip{name}", "same") for name in ("Mode", "Other", "Thing")}


@pytest.fixture
def both(tmp_path, monkeypatch):
    """Parses a declaration of `x` for each side."""
    monkeypatch.setattr(parser, "CACHE", tmp_path)

    def parse(name, text):
        (tmp_path / name).write_text(text)
        return parser.parse([name], [f"-I{tmp_path}"], r"/(\w+\.h)$")

    return lambda cuda, rocm: (
        parse("cuda.h", f"{CUDA_TYPES}\n{cuda};"),
        parse("hip.h", f"{ROCM_TYPES}\n{rocm};"),
    )


@pytest.mark.parametrize(
    ("cuda", "rocm", "difference"),
    [
        ("int x(cuThing, cuMode)", "int x(hipThing, hipMode)", ""),
        ("int x(int, float, float a[])", "int x(long, double, const float*)", ""),
        ("int x(int)", "int x(int, int flags = 0)", ""),
        ("int x_v2(long);\n#define x x_v2\n", "int x(long)", ""),
        ("int x(int)", "int x(char*); int x(int)", ""),
        ("int x(int)", "int x(int, int)", "it takes 2 arguments, not 1"),
        ("int x(int); int x_v2(long);\n#define x x_v2\n", "int x(int)", "argument 1 is int, not long"),
        ("int x(int*)", "int x(long*)", "argument 1 is long*, not int*"),
        ("int x(const void*)", "int x(void*)", "argument 1 is void*, not const void*"),
        ("int x(char**)", "int x(const char**)", "argument 1 is const char**, not char**"),
        ("int x(double)", "int x(float)", "argument 1 is float, not double"),
        ("int x(cuMode)", "int x(hipOther)", "argument 1 is hipOther, not cuMode"),
        ("int x(int)", "int x(hipMode)", "argument 1 is hipMode, not int"),
        ("int x(void (*)(int))", "int x(void (*)(long))", "argument 1 is void(*)(long), not void(*)(int)"),
        ("int x(int rows, int cols)", "int x(int cols, int rows)", "argument 1 is cols, not rows"),
        ("unsigned x()", "unsigned long x()", "it returns unsigned long, not unsigned int"),
        ("typedef struct s* x", "struct x {}", "it is x"),
        ("enum { x }", "int x(int)", "it is a function"),
    ],
)
def test_differences(both, cuda, rocm, difference):
    ours, theirs = both(cuda, rocm)
    assert Comparison(theirs, ROWS, {}).difference(ours.meaning("x"), theirs.meaning("x")) == difference


def test_an_enumerator_must_belong_to_the_twin_of_its_enum(both):
    ours, theirs = both("", "")
    comparison = Comparison(theirs, ROWS, {})
    assert comparison.difference(ours["CU_A"], theirs["HIP_A"]) == ""
    assert comparison.difference(ours["CU_A"], theirs["HIP_C"]) == "it belongs to hipOther"


@pytest.mark.parametrize(
    ("cuda", "rocm", "note"),
    [
        ("enum { x = 1 }", "\n#define x 0x1u\n", ""),
        ("enum { x = 1 }", "enum { x = 2 }", "its value is 2, not 1"),
        ("struct x { int a, reserved; }", "struct x { int a; }", ""),
        ("struct x { int a, b; }", "struct x { int a; }", "it lacks the fields b"),
        ("struct x { int a, b; }", "struct x { int b, a; }", "its fields are in another order"),
    ],
)
def test_caveats(both, cuda, rocm, note):
    ours, theirs = both(cuda, rocm)
    assert caveat(ours["x"], theirs["x"]) == note


def test_an_exact_key_wins_and_unused_keys_are_known():
    section = family.Section("same", {r"cu(\w+)": r"hip\1", "cuFree": "hipHostFree", "cuGone": "hipGone"})
    assert section.row("cuInit", "same").target == "hipInit"
    assert section.row("cuFree", "same").target == "hipHostFree"
    assert section.row("xcuInit", "same") is None
    assert section.unused == {"cuGone"}


@pytest.mark.parametrize(
    ("text", "message"),
    [("[pears]", "unknown key pears"), ("title =", "Invalid value"), ("[same]\n'cu(' = 'x'", "no regex")],
)
def test_bad_data_names_its_file(tmp_path, monkeypatch, text, message):
    monkeypatch.setattr(family, "DATA", tmp_path)
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(GeneratorError, match=f"bad.toml.*{message}"):
        family.Family("bad")
