from respelling import translated
from rule_cases import KERNEL, edits, texts

GUARDED = "if (!atomicCAS(lock, 0, 1)) { work(); atomicExch(lock, 0); done = true; }"


@edits(
    ("while (!done) @", "while (!done) { @ HIPIFY_REJOIN }"),
    ("do { @ } while (!done);", "do { @ HIPIFY_REJOIN } while (!done);"),
)
def test_the_lanes_rejoin_at_the_end_of_the_body(before, after):
    before, after = (KERNEL % text.replace("@", GUARDED) for text in (before, after))
    assert translated(before) == translated(after) == after


@texts(
    KERNEL % "while (!done) if (!atomicCAS(lock, 0, 1)) { atomicExch(other, 0); done = true; }",
    KERNEL % "for (;;) if (!atomicCAS(lock, 0, 1)) { atomicExch(lock, 0); break; }",
    KERNEL % "do { seen = old; old = atomicCAS(p, seen, seen + 1); } while (seen != old);",
    f"void on_host() {{ while (!done) {GUARDED} }}",
)
def test_other_loops_stay(text):
    assert translated(text) == text
