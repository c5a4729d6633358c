"""Edits nest, and two that cannot both be made are a fault."""

from hipify_cmake.translate.edits import comment_out, compose, prefix, replace, suffix, wrap
from hipify_cmake.translate.syntax import Syntax

TEXT = "a+b+c"
A, _, B, _, C = Syntax(TEXT.encode()).code


def applied(*edits):
    composition, text = compose(edits), TEXT
    for start, end, new in reversed(composition.changes):
        text = text[:start] + new + text[end:]
    return text, len(composition.conflicts)


def test_edits_nest_whatever_their_order():
    edits = [
        replace(A, "x"),
        wrap("f(", A, ")"),
        wrap("g(", A.through(B), ")"),
        suffix(B, "!"),
        prefix("-", C),
    ]
    assert applied(*edits) == applied(*reversed(edits)) == ("g(f(x)+b!)+-c", 0)


def test_the_same_edit_twice_is_made_once():
    assert applied(wrap("(", B, ")"), wrap("(", B, ")")) == ("a+(b)+c", 0)


def test_two_replacements_of_a_token_conflict():
    assert applied(replace(B, "x"), replace(B, "y")) == ("a+x+c", 1)


def test_spans_that_cross_conflict():
    assert applied(wrap("(", A.through(B), ")"), wrap("[", B.through(C), "]")) == ("(a+b)+c", 1)


def test_edits_inside_a_comment_do_not_matter():
    assert applied(comment_out(A.through(B)), replace(B, "x")) == ("/* a+b */+c", 0)
