"""Braces that treat float4 and the like as the plain structs that they are in CUDA.

Elements that the braces leave out are zero there. HIP repeats a single value or refuses it, and refuses any
other short list. Where the type depends on a template, `HIPIFY_BRACED` leaves the choice to the compiler.
"""

from ..edits import prefix, remove, replace, suffix, wrap
from ..facts import Fact
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax import Span, Token
from ..syntax.words import CONTROL, UNEVALUATED
from .brace_targets import BraceTargets, Form, Target
from .value_types import MEMBERS, Kind, Type
from .vector_types import (
    HALF_PAIRS,
    SIZES,
    defines_own_vectors,
    may_have_vectors,
    names_vectors,
    vector_tokens,
)

_ELEMENTS = ("x", "y", "z", "w")
_MARKS = ("hipify_braces", "HIPIFY_BRACED")
_BEFORE_A_BLOCK = ("", ";", "}", "else", "do", "const", "try")
# A generic header hears of it from the files that include it, and stays as it is without.
_GIVEN_VECTORS = "templates are given vectors"


@on_file(lambda file: names_vectors(file) or (file.is_header and file.may_mention("template")))
def vectors_in_templates(file: File) -> Outcomes:
    if names_vectors(file) and any(_is_template_argument(token) for token in vector_tokens(file, told=False)):
        yield Fact(_GIVEN_VECTORS, "", "yes", is_compared=True)
    elif file.is_header:
        yield Fact(_GIVEN_VECTORS, "", is_compared=True)


def _is_template_argument(token: Token) -> bool:
    return token.next.text == ">" or (token.previous.text, token.next.text) == ("<", ",")


def _may_matter(file: File) -> bool:
    is_for_vectors = may_have_vectors(file) or file.told(_GIVEN_VECTORS) or file.told(MEMBERS)
    return not file.path.endswith(".c") and bool(is_for_vectors or file.may_have_device_code)


@on_file(_may_matter)
def vector_braces(file: File) -> Outcomes:
    has_vectors = bool(vector_tokens(file) or file.told(_GIVEN_VECTORS) or file.told(MEMBERS))
    is_generic = "template" in file.syntax.vocabulary and file.may_have_device_code
    if not (has_vectors or is_generic) or defines_own_vectors(file):
        return
    targets = BraceTargets(file)
    for brace in file.syntax.find_value_braces():
        if brace.previous.text in _BEFORE_A_BLOCK or _ends_a_block(brace.partner.previous):
            continue
        if not (target := targets.of(brace)) or brace.next.text in _MARKS:
            continue
        if target.type.kind is Kind.VECTOR:
            yield from _of_vector(file, brace, target)
        elif target.type.kind is Kind.OPEN and not target.type.levels:
            yield from _of_open_type(brace, target, has_vectors)


def _ends_a_block(last: Token) -> bool:
    opener = last.partner.previous
    return last.text == "}" and (opener.text == "else" or opener.partner.previous.text in CONTROL)


def _of_vector(file: File, brace: Token, target: Target) -> Outcomes:
    type_, values = target.type, brace.inside.split()
    if not type_.vectors.isdisjoint(HALF_PAIRS):
        if (
            target.form is Form.ASSIGNMENT and not type_.levels
        ):  # Two of HIP's operators would take the braces.
            yield prefix(file.equivalent(type_.name) or type_.name, brace.through(brace.partner))
    elif type_.container:
        return
    elif len(values) == 1 and _is_zero(values[0]) and type_.levels >= 0:
        yield from remove(brace.inside)
    elif type_.levels == 1 and values and all(map(_is_literal, values)) and len(type_.vectors) == 1:
        yield from _group(values, type_)
    elif (
        type_.levels or not values or not all(values) or file.syntax.directives_between(brace, brace.partner)
    ):
        return
    elif values[0].first.text == ".":
        yield from _undesignate(values, type_)
    elif _is_short(values, type_):
        name = file.equivalent(type_.name) or type_.name
        yield from (suffix(brace, f"hipify_braces<{name}>("), suffix(values[-1], ")"))


def _is_short(values: list[Span], type_: Type) -> bool:
    """A macro or a pack may stand for several values, so `hipify_braces` takes a full list too."""
    is_plain = not any(value.first.text == "{" or value.holds("#", "##") for value in values)
    return is_plain and len(values) < max(2, *(SIZES[each] for each in type_.vectors))


def _is_zero(value: Span) -> bool:
    return len(value) == 1 and value.first.is_number and not value.first.text.rstrip("fFuUlL").strip("0.")


def _is_literal(value: Span) -> bool:
    return value.last.is_number and value.texts[:-1] in ([], ["-"], ["+"])


def _group(values: list[Span], type_: Type) -> Outcomes:
    """`float2 a[] = {1, 2, 3, 4}`: only a plain struct may go without its own braces."""
    size = SIZES[type_.name]
    for start in range(0, len(values), size):
        group = values[start : start + size]
        opening, closing = ("{", "}") if size > 1 else (type_.name + "{", "}")
        yield wrap(opening, group[0].first.through(group[-1].last), ", 0" * (size - len(group)) + closing)


def _undesignate(values: list[Span], type_: Type) -> Outcomes:
    """HIP's vectors take `.x = 1, .y = 2` only without the names."""
    names = [value.first.next.text for value in values if value.first.text == "." and len(value) > 3]
    size = min(SIZES[each] for each in type_.vectors)
    positions = [_ELEMENTS.index(name) for name in names if name in _ELEMENTS[:size]]
    if len(positions) != len(values) or positions != sorted(set(positions)) or len(type_.vectors) > 1:
        return
    for value, position, previous in zip(values, positions, [-1, *positions], strict=False):
        dot, name, sign = value.first, value.first.next, value.first.next.next
        yield replace(dot, "0, " * (position - previous - 1))
        yield from remove((name, sign) if sign.text == "=" else (name, sign, sign.partner))
    yield suffix(values[-1], ", 0" * (size - 1 - positions[-1]))


def _of_open_type(brace: Token, target: Target, has_vectors: bool) -> Outcomes:
    values, form = brace.inside.split(), target.form
    if not values or len(values) > 3 or values[0].first.text in ("{", ".") or _is_unevaluated(brace):
        return
    # Without a vector in sight, only what HIP may take in another sense is worth a change.
    if len(values) > 1 or _is_zero(values[0]) or form is Form.ASSIGNMENT:
        is_taken = _is_zero(values[0]) and len(values) == 1 and form in (Form.TEMPORARY, Form.DECLARATION)
        if is_taken or not has_vectors:
            return
    braces, braced = brace.through(brace.partner), f"HIPIFY_BRACED({target.type.name})"
    if form is Form.TEMPORARY:
        yield wrap(f"({braced}", braces, ")")
    else:
        yield prefix(f" = {braced}" if form is Form.DECLARATION else braced, braces)


def _is_unevaluated(brace: Token) -> bool:
    return brace.enclosing.text == "(" and brace.enclosing.previous.text in UNEVALUATED
