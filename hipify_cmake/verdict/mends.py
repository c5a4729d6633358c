"""For each kind of error that has one, the change to the user's code that both nvcc and clang take.

No change adds or removes a line. Each yields nothing where the code has another form than it knows.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..translate.syntax import Span, Token, call_of
from ..translate.syntax.calls import start_of_name
from . import clues
from .faults import Fault
from .places import Place, Text


@dataclass(frozen=True, order=True)
class Change:
    path: str
    start: int
    end: int
    new: str


# Takes the fault, and the place where its code is written.
Mender = Callable[[Fault, Place], Iterator[Change]]

_AROUND_A_SUM = {*",;}?:<>&|^=", "<=", ">=", "==", "!=", "&&", "||", "<<"}
_BEFORE_A_SUM, _AFTER_A_SUM = _AROUND_A_SUM | {*"([{", "return"}, _AROUND_A_SUM | {*")]"}
_ZERO = r"0(?:\.0*)?[fFuUlL]*|false|nullptr|NULL|'\\0'|\"\""
_OPENNESS = ("private", "protected", "public")


def _before(text: Text, token: Token, new: str) -> Change:
    return Change(text.path, token.start, token.start, new)


def _after(text: Text, token: Token, new: str) -> Change:
    return Change(text.path, token.end, token.end, new)


def _wrap(text: Text, span: Span, opening: str) -> Iterator[Change]:
    if span:
        yield from (_before(text, span.first, opening), _after(text, span.last, ")"))


def _quoted(fault: Fault) -> list[str]:
    return re.findall(r"'([^']*)'", fault.diagnostic.error.text)


def add_this(fault: Fault, place: Place) -> Iterator[Change]:
    function = place.text.syntax.named_function_around(place.token)
    # A definition outside the class does not repeat `static`.
    is_static = function and any(
        "static" in each.specifiers.texts
        and (each.name.text, each.owner) == (function.name.text, function.owner)
        for each in place.text.syntax.functions
    )
    if place.token.text in _quoted(fault):
        yield _before(place.text, place.token, f"{function.owner}::" if function and is_static else "this->")


def add_typename(fault: Fault, place: Place) -> Iterator[Change]:
    yield _before(place.text, start_of_name(place.token), "typename ")


def add_template(fault: Fault, place: Place) -> Iterator[Change]:
    token = place.token
    while (
        token
        and token.text != ";"
        and not (token.next.text == "<" and token.previous.text in (".", "->", "::"))
    ):
        token = token.next
    if token.is_word:
        yield _before(place.text, token, "template ")


def add_host(fault: Fault, place: Place) -> Iterator[Change]:
    if note := fault.note("call to __device__ function from __host__"):
        function = note.text.syntax.function_named_at(note.token)
        if function and note.token.text == function.owner:
            yield _before(note.text, function.specifiers.first or note.token, "__host__ ")


def qualify_instantiation(fault: Fault, place: Place) -> Iterator[Change]:
    namespace = re.search(r"must occur in namespace '(.*)'", fault.diagnostic.error.text)
    if namespace and (qualifier := _quoted(fault)[0].partition("<")[0].rpartition("::")[0] or namespace[1]):
        yield _before(place.text, start_of_name(place.token), f"{qualifier}::")


def name_class(fault: Fault, place: Place) -> Iterator[Change]:
    syntax = place.text.syntax
    in_spans = [token for span in place.spans for token in span if token.text in (".", "->")]
    marks = (
        list(clues.members_in_template_arguments(fault))
        if "no matching" in fault.diagnostic.error.text
        else in_spans
    )
    for mark in marks or [place.token.next]:
        holder = mark.previous
        function, variable = syntax.named_function_around(holder), syntax.variables.meant_by(holder)
        if mark.text not in (".", "->") or holder.previous.text in (".", "->"):
            continue
        if holder.text == "this" and function:
            yield Change(place.text.path, holder.start, mark.end, f"{function.owner}::")
        elif variable and variable.type_name != "auto":
            words = [word for word in variable.specifiers if word.text not in ("const", "typename", "struct")]
            written = " ".join(place.text.data[words[0].start : words[-1].end].decode("latin-1").split())
            yield Change(place.text.path, holder.start, mark.end, f"{written}::")


def narrow_scope(fault: Fault, place: Place) -> Iterator[Change]:
    """Braces up to the next label; or, for a variable that is used after it, an assignment."""
    note = fault.note("jump bypasses")
    variable = note and note.text.syntax.variables.declared_at(note.token)
    if not note or not variable:
        return
    text, statements = note.text, note.text.syntax.statements
    first, last = variable.specifiers.first, statements.end(variable.specifiers.first)
    while last.next and last.next.text not in ("case", "default", "}") and last.next.next.text != ":":
        last = statements.end(last.next)
    inside, rest = first.through(last), last.next.until(first.enclosing.partner)
    declared = [each for token in inside.outermost() if (each := text.syntax.variables.declared_at(token))]
    if not any(
        use in rest
        for each in declared
        for use in text.syntax.find(each.name.text)
        if text.syntax.variables.meant_by(use) is each
    ):
        yield from (_before(text, first, "{ "), _after(text, last, " }"))
    elif variable.name.next.text == "=" and variable.value.last.next.text == ";":
        yield _after(text, variable.name, f"; {variable.name.text}")


def align_access(fault: Fault, place: Place) -> Iterator[Change]:
    """The more open access wins, so that no user of the type loses it."""
    note = fault.note("previously declared")
    if not note:
        return
    accesses = [
        (re.findall(r"'(private|protected|public)'", each.remark.text)[-1], each) for each in (place, note)
    ]
    (closed, at), (opened, _) = sorted(accesses, key=lambda access: _OPENNESS.index(access[0]))
    first = last = at.token
    while first.previous.text not in ("", ";", "{", "}") and not (
        first.previous.text == ":" and first.previous.previous.text in _OPENNESS
    ):
        first = first.previous
    while last and last.text != ";":
        last = last.skip()
    if last:
        yield from (_before(at.text, first, f"{opened}: "), _after(at.text, last, f" {closed}:"))


def zero_array(fault: Fault, place: Place) -> Iterator[Change]:
    """The array is filled after its declaration, which later declarators must not read."""
    text, bracket = place.text, place.token.enclosing
    while bracket.previous.text == "]":
        bracket = bracket.previous.partner
    name = bracket.previous if bracket.text == "[" else place.token
    last = name
    while last.next.text == "[":
        last = last.next.partner
    first = last.next.skip_over(("=",))
    value = first.through(first.partner if first.text == "{" else first)
    end = text.syntax.statements.end(text.syntax.statements.start(name))
    are_zeros = all(re.fullmatch(_ZERO, word) for word in value.texts if word not in "{},")
    if are_zeros and name.enclosing.text == "{" and not value.last.until(end).holds(name.text):
        line_ends = re.findall(r"\\?\r?\n", text.data[last.end : value.end].decode("latin-1"))
        yield Change(text.path, last.end, value.end, "".join(line_ends))
        yield _after(text, end, f" __builtin_memset({name.text}, 0, sizeof {name.text});")


def count_in_bytes(fault: Fault, place: Place) -> Iterator[Change]:
    text, sign, pointers = place.text, place.token, place.spans
    if len(pointers) == 2 and sign.text == "-":
        for pointer in pointers:
            yield from _wrap(text, pointer, "(long long)(")
    if len(pointers) != 1:
        return
    pointer = pointers[0]
    cast = _cast_for_sums(fault, pointer)
    is_on_the_left, may_be_repeated = pointer.last.next == sign, not pointer.holds("++", "--", "(")
    if sign.text in ("+", "-") and is_on_the_left:
        if not {"+", "-"} & {token.text for token in pointer.outermost()}:
            yield from _wrap(text, pointer.first.through(_end_of_sum(sign.next)), cast)
    elif sign.text == "+" and not clues.is_about_an_address(fault):
        yield from _wrap(text, _start_of_sum(sign).through(_end_of_sum(pointer.last)), "(void*)(")
        yield _before(text, pointer.first, "(char*)")
    elif sign.text in ("+=", "-=") and is_on_the_left and may_be_repeated:
        last = _end_of_sum(sign.next)
        yield Change(text.path, sign.start, sign.end, f"= {cast}{pointer.spelling} {sign.text[0]}")
        yield from (*_wrap(text, sign.next.through(last), "("), _after(text, last, ")"))
    elif sign.text in ("++", "--") and may_be_repeated:
        whole = pointer.first.through(sign) if is_on_the_left else sign.through(pointer.last)
        if whole.first.previous.text in (";", "{", "}"):
            stepped = f"{pointer.spelling} = {cast}{pointer.spelling} {sign.text[0]} 1)"
            is_alone = whole.last.next.text in (";", ")")
            yield from [Change(text.path, whole.start, whole.end, stepped)] * is_alone


def _cast_for_sums(fault: Fault, pointer: Span) -> str:
    """A CUdeviceptr is an integer to nvcc and a pointer to clang, and the types of both must stay."""
    if clues.is_about_an_address(fault):
        return f"(decltype(+{pointer.spelling}))((unsigned long long)"
    return "(void*)((char*)"


def _start_of_sum(token: Token) -> Token:
    while token.previous and token.previous.text not in _BEFORE_A_SUM:
        token = token.previous.partner if token.previous.text in (")", "]") else token.previous
    return token


def _end_of_sum(token: Token) -> Token:
    while token.skip() and token.skip().text not in _AFTER_A_SUM:
        token = token.skip()
    return token.skip().previous or token


def convert_to_offset(fault: Fault, place: Place) -> Iterator[Change]:
    if len(place.spans) == 2 and "fpos<" not in _quoted(fault)[-1]:
        yield from _wrap(place.text, place.spans[1], "std::streamoff(")


def cast_to_signed_char(fault: Fault, place: Place) -> Iterator[Change]:
    """An argument, or what a pointer or a reference is initialised with."""
    call = call_of(place.token)
    passed = re.search(r"from '(const )?char ?(\*?)' to .*signed char.* for (\d+)\w+ argument", fault.words)
    bound = re.search(r"^(?:cannot init|non-const lvalue).* type '(const )?char ?(\*?)'", fault.words)
    if call and passed and int(passed[3]) <= len(call.arguments):
        found, operand = passed, call.arguments[int(passed[3]) - 1]
    elif bound and place.spans:
        found, operand = bound, place.spans[-1]
    else:
        return
    yield from _wrap(place.text, operand, f"reinterpret_cast<{found[1] or ''}signed char{found[2] or '&'}>(")


def _only_argument(place: Place) -> Span:
    call = call_of(place.token)
    arguments = call.arguments if call else place.spans[-1:]
    return arguments[0] if len(arguments) == 1 else place.token.until(place.token)


def convert_to_half(fault: Fault, place: Place) -> Iterator[Change]:
    is_bfloat = any("bfloat162" in each.source_line for each in fault.own_places)
    yield from _wrap(place.text, _only_argument(place), "__nv_bfloat16(" if is_bfloat else "__half(")


def convert_through_float(fault: Fault, place: Place) -> Iterator[Change]:
    """Not in a template, whose other instantiations would lose digits."""
    function = place.text.syntax.named_function_around(place.token)
    if function and not function.is_in_template and place.spans:
        yield from _wrap(place.text, place.spans[-1], "float(")
