"""Shifts in device code whose count may reach the width."""

import pytest
from respelling import findings, translated
from support import cli, write


def in_kernel(text):
    return f"__global__ void k(unsigned x, int n, unsigned* p) {{ {text} }}"


@pytest.mark.parametrize(
    "marked",
    [
        "x = (1u << @(n)) - 1;",
        "x = x >> @(n + 1) | x << @((32 - n));",
        "x = n < x >> @(p[0]) ? x << @(f(n, 1)) : x << @(static_cast<int>(s->n) * 2);",
        "x = x << @(n) >> @(n);",
        "x <<= @(n); p[0] >>= @(n);",
        "x = (1u << @(BITS)) - 1;",
        "x = (1u << @(32)) - 1 | (1u << @(lanes)) - 1;",
        "x = x /* a */ >> /* b */ @(n);",
        "f([=] { return x << @(n); });",
        "x = x >> @((n & 63)) | 1u << @(last_lane);",
        "s->word <<= @(n);",
        "if (x >> @(n) < 3) return;",
    ],
)
def test_counts_are_marked_once(marked):
    plain = marked
    while "@(" in plain:
        start = plain.index("@(")
        end = next(
            at for at in range(start + 2, 200) if plain.count("(", start, at) == plain.count(")", start, at)
        )
        plain = plain[:start] + plain[start + 2 : end - 1] + plain[end:]
    expected = in_kernel(marked.replace("@", "HIPIFY_SHIFT_COUNT"))
    assert translated(in_kernel(plain)) == expected == translated(expected)


@pytest.mark.parametrize(
    "text",
    [
        in_kernel("x = x << 3 | x >> BITS | x >> (n & 31) | 1u << n % 32 | 1u << lane;"),
        in_kernel(
            "Pair<Box<int>> n; f<Box<int>>(x); auto b = static_cast<Box<Box<int>>>(x); A<B<int>>::f();"
        ),
        in_kernel("x = x << bits_of<T> + 1;"),
        in_kernel("\n#if 1 << n\n#endif\n"),
        in_kernel("y = 1ull << 32 | (long)1 << 32 | y << 32 | 1 << laneId;"),
        "template <int n> __global__ void k(Array<1 << n> a) {}",
        "template <class... T> __device__ int f(T... n) { return (1 << ... << n); }",
        "__device__ Big operator<<(Big a, int n); __device__ Big operator>>(Big a, int n);",
        "__device__ int f(int n);\nint host(int n) { k<<<n, n>>>(n); return (1 << n) - 1; }",
        "#ifdef __HIP__\n__device__ int f(int n) { return (1 << n) - 1; }\n#endif",
        "#define BIT(n) (1 << (n))\n__global__ void k();\nint host(int n) { return BIT(n); }",
    ],
)
def test_what_stays(text):
    assert translated(text) == text


def test_a_header_for_both_sides_changes_too():
    text = "__host__ __device__ int f(int x, int n) { return x >> n; }"
    assert translated(text, "a.h") == text.replace(">> n", ">> HIPIFY_SHIFT_COUNT(n)")


def test_a_member_changes_unless_it_is_a_bit_field():
    text = "struct S { int word, bits : 3; __device__ S(int n) : word(1 << n) {} };\n"
    text += in_kernel("s.word <<= n; s.bits <<= n; pair.x >>= n;")
    assert translated(text).count("HIPIFY_SHIFT_COUNT(n)") == 3 and "s.bits <<= n" in translated(text)


def test_another_files_bit_field_stays(tmp_path):
    source = '#include "s.h"\n' + in_kernel("s.word <<= n; s.bits <<= n;")
    write(tmp_path / "in", {"s.h": "struct S {\n  int word;\n  Flags bits : 3;\n};\n", "a.cu": source})
    cli("translate", tmp_path / "in", "-o", tmp_path / "out")
    assert "s.word <<= HIPIFY_SHIFT_COUNT(n); s.bits <<= n;" in (tmp_path / "out" / "a.cu").read_text()


def test_a_templates_parameter_is_no_constant():
    text = "template <int BITS> struct Limb { __device__ int carry(int x) { return x >> BITS | x << TOP; } };"
    assert translated(text) == text.replace(">> BITS", ">> HIPIFY_SHIFT_COUNT(BITS)")


def test_a_macro_changes_if_device_code_uses_it():
    text = "#define BIT(N) (1u << (N))\n#define MASK(n) (BIT(n) - 1)\n" + in_kernel("x = MASK(n);")
    assert translated(text) == text.replace("<< (N)", "<< HIPIFY_SHIFT_COUNT((N))")


def test_a_macro_that_an_if_uses_gets_a_warning_instead():
    text = "#define MASK(n) ((1u << (n)) - 1)\n#if MASK(2)\n#endif\n" + in_kernel("x = MASK(3) + MASK(n);")
    assert translated(text) == text
    assert findings(text) == [("wide-shift", "warning", 4)]


def test_another_files_macro_gets_a_warning(tmp_path):
    header = "#define MASK(n) ((1u << (n)) - 1)\n#define BIT(n) (1u << (n))\n"
    header += "#define LOW(x, n) ((x) & MASK(n))\n"
    source = '#include "bits.h"\n' + in_kernel("x = BIT(n);\nx = MASK(n) + LOW(x, n);")
    write(tmp_path, {"bits.h": header, "a.cu": source})
    output = cli("check", tmp_path, "--format", "json", ok=None).stdout
    assert output.count("MASK differs") == output.count("LOW differs") == 1 and "BIT differs" not in output
