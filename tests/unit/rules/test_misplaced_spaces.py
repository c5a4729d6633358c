from respelling import translated
from rule_cases import KERNEL, edits, texts


@edits(
    ("struct S { int operator() __device__(int); };", "struct S { int __device__ operator() (int); };"),
    ("int S::f __host__ __device__ () {}", "int __host__ __device__ S::f   () {}"),
    ("#define HD __device__\nint f HD (int);", "#define HD __device__\nint HD f  (int);"),
)
def test_a_space_after_the_name_moves_before_it(before, after):
    assert translated(before) == after


@texts(
    KERNEL % "auto f = [] __device__ (int x) {};",
    "__device__ int (*pointer)(int);",
    "int __device__ (f)(int);",
)
def test_other_spaces_before_a_parenthesis_stay(text):
    assert translated(text) == text
