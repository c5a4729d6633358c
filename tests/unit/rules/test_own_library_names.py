from respelling import findings
from rule_cases import texts


@texts(
    "int x = nppiStDecimate_32u_C1R(p, nppiStBicubic); NppStInterpMode mode;",
    "EXPORTS Status nppiOwnFilter(int); int x = nppiOwnFilter(1);",
    "typedef int (*nppiOwnCallback)(int); nppiOwnCallback f;",
    "enum Mode { nppiOwnNearest, nppiOwnCubic }; Mode m = nppiOwnCubic;",
    "struct NppOwnState { int a; }; NppOwnState s;",
)
def test_a_projects_own_name_is_not_blamed_on_a_library(text):
    assert findings(text) == []


@texts("int x = nppsStdDev_32f(p);", "void f() { if (a) (*nppiFilter_8u)(p); }", "NppiSize size;")
def test_the_librarys_are(text):
    assert findings(text) == [("unsupported-library", "error", 1)]
