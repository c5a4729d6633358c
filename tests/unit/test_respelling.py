"""White space, comments and line breaks never change a result. Each rule's tests check it too."""

import random

from hypothesis import given
from hypothesis import strategies as st
from respelling import outcome, respelled
from support import CHECKOUT

SOURCES = sorted(
    path
    for folder in ("cases", "projects/compat", "projects/vector_braces")
    for path in (CHECKOUT / "tests" / folder).rglob("*")
    if path.suffix in (".cu", ".cuh", ".h", ".cpp") and path.read_bytes().isascii()
)


def test_respelling_changes_the_gaps_and_nothing_else():
    text = '#define F(x) x\nint a = b >> 1; // "\nf("/* kept */");'
    other = respelled(text, random.Random(1))
    assert other.split() != text.split()
    assert outcome(other) == outcome(text) != outcome(text.replace("kept", "lost"))


@given(st.sampled_from(SOURCES), st.integers(), st.sampled_from(["32", "native"]))
def test_a_whole_file_gives_the_same_in_any_spelling(source, seed, warp_size):
    text = source.read_text()
    other = respelled(text, random.Random(seed))
    assert outcome(other, source.name, warp_size=warp_size) == outcome(text, source.name, warp_size=warp_size)
