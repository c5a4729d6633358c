"""Gives a shift in device code NVIDIA's result at the full width. See include/hipify/answers/shifts.h."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..codes.answers import WIDE_SHIFT
from ..edits import wrap
from ..facts import Fact
from ..file import File, has_device_code
from ..registry import Finding, Outcomes, on_file
from ..syntax import Span, Syntax, Token, call_of
from ..syntax.calls import ends_an_operand
from ..syntax.tokens import integer_value
from ..syntax.variables import data_members
from ..syntax.words import words

_MARK = "HIPIFY_SHIFT_COUNT"
_UNTRANSLATED_MACRO = "macro with a wide shift"
_MAY_SHIFT_IN_A_MACRO = re.compile(
    rb"define(?:[ \t]|\\\r?\n|/\*[^*]*\*/)+\w+\((?:[^\n\\]*\\\r?\n?){0,50}[^\n\\]*(?:<<|>>)"
)
_BIT_FIELD = "bit field"
_MAY_HAVE_A_BIT_FIELD = re.compile(rb"[\n{;,](?![ \t]*(?:case|default)\b)[\w \t]{1,80}:[ \t]*\w+[ \t]*[;,=]")
_IN_A_COUNT = words("+ - * / % ~ ! ++ -- . -> :: ( [")
_ALL_ONES = re.compile(r"0x[fF]{8}(?:[fF]{8})?[uUlL]*|U\w*_MAX|FULL_MASK")
_LANE = re.compile(r"(?i)(?:my|warp)?_?lane(?:_?(?:id|idx|index))?")
_WIDTHS = words("32 64 32u 64u 32U 64U sizeof")


@dataclass(frozen=True)
class Shift:
    operator: Span
    count: Span

    @property
    def empties_a_literal(self) -> bool:
        """As in `(1u << 32) - 1`. The compiler warns of any other constant count that is too great."""
        operand = self.operator.first.previous
        is_narrow = operand.is_number and "l" not in operand.text.lower() and operand.previous.text != ")"
        return is_narrow and self.count.without_parentheses().spelling in _WIDTHS

    @property
    def reaches_width_by_design(self) -> bool:
        """`(1 << n) - 1`, `~0u << n` and `x >> (32 - n)` are written for every n from 0 to the width."""
        operand, count = self.operator.first.previous, self.count.without_parentheses()
        is_mask = self.count.last.next.begins(")", "-") and self.count.last.next.next.next.text[:1] == "1"
        is_all_ones = _ALL_ONES.fullmatch(operand.text) or (
            operand.previous.text in "~-" and operand.is_number
        )
        return bool(is_mask or is_all_ones or (count.holds("-") and count.holds(*_WIDTHS)))


@on_file(lambda file: has_device_code(file) and file.may_mention("<<", ">>"))
def in_device_code(file: File) -> Outcomes:
    syntax = file.syntax
    for shift in _shifts(syntax):
        place = shift.operator.first
        if syntax.directive_around(place) and not syntax.macro_around(place):
            continue
        macro = syntax.macro_around(place)
        if not file.is_compiled(place) or _is_small(syntax, shift) or _may_change_a_bit_field(file, shift):
            continue
        is_on_device = file.device_space_at(place).reaches_device and not _is_in_a_signature(syntax, place)
        if is_on_device or (macro and macro.name.text in file.remembered(_device_macros)):
            yield wrap(f"{_MARK}(", shift.count, ")")


@on_file(lambda file: file.is_header and file.may_match(_MAY_HAVE_A_BIT_FIELD))
def bit_fields(file: File) -> Outcomes:
    for classes in file.syntax.classes.values():
        members = (member.name for class_ in classes for member in data_members(class_))
        yield from (Fact(_BIT_FIELD, name.text) for name in members if name.next.text == ":")


def _may_shift_in_a_macro(file: File) -> bool:
    if has_device_code(file):  # It is cut into tokens in any case.
        return any(macro.parameters and macro.body.holds("<<", "<<=", ">") for macro in file.syntax.macros)
    return file.may_mention("<<", ">>") and file.may_match(_MAY_SHIFT_IN_A_MACRO)


@on_file(_may_shift_in_a_macro)
def in_macros(file: File) -> Outcomes:
    for name in file.remembered(_untranslated_macros):
        yield Fact(_UNTRANSLATED_MACRO, name)


@on_file(has_device_code)
def uses_of_macros(file: File) -> Outcomes:
    own = file.remembered(_untranslated_macros) if _may_shift_in_a_macro(file) else set()
    for name in sorted(own.union(file.told(_UNTRANSLATED_MACRO))):
        for use in file.syntax.find(name):
            call = call_of(use)
            is_variable = call and not _is_constant(call.opening.inside)
            if is_variable and file.device_space_at(use).reaches_device and file.is_first(name, use):
                yield Finding(
                    WIDE_SHIFT, use, f"{name} differs from CUDA if its count reaches the operand's width"
                )


def _used_by_macros(file: File) -> dict[str, set[str]]:
    """For each of the file's macros, those of them that it uses."""
    syntax, used_by = file.syntax, dict[str, set[str]]()
    for use in syntax.find(*{macro.name.text for macro in syntax.macros}):
        if macro := syntax.macro_around(use):
            used_by.setdefault(macro.name.text, set()).add(use.text)
    return used_by


def _device_macros(file: File) -> set[str]:
    """The file's own that its device code uses, directly or not. #if cannot call a function."""
    syntax, used_by = file.syntax, file.remembered(_used_by_macros)
    on_device, in_conditions = set(), set()
    for use in syntax.find(*{macro.name.text for macro in syntax.macros}):
        directive = syntax.directive_around(use)
        if directive and directive.keyword in ("if", "elif"):
            in_conditions.add(use.text)
        elif syntax.space_at(use).reaches_device:
            on_device.add(use.text)
    for names in (on_device, in_conditions):
        while more := {inner for name in names for inner in used_by.get(name, ())} - names:
            names |= more
    return on_device - in_conditions


def _untranslated_macros(file: File) -> set[str]:
    """Those with a wide shift that stays as written, and those that use them."""
    wide = (shift for shift in _shifts(file.syntax) if shift.reaches_width_by_design)
    macros = ((shift, file.syntax.macro_around(shift.operator.first)) for shift in wide)
    names = {
        macro.name.text for shift, macro in macros if macro and shift.count.holds(*macro.parameters or ())
    }
    if not names:
        return names
    names -= file.remembered(_device_macros)
    while more := {outer for outer, used in file.remembered(_used_by_macros).items() if used & names} - names:
        names |= more
    return names


def _shifts(syntax: Syntax) -> Iterator[Shift]:
    for first in syntax.find("<<", "<<=", ">"):
        is_right = first.text == ">"
        if first.previous.text == "operator" or (is_right and not _begins_a_right_shift(first)):
            continue
        last = first.next if is_right else first
        assigns = last.text.endswith("=")
        if not ends_an_operand(first.previous):
            continue
        count = _count_after(last)
        is_whole = count and (not assigns or count.last.next.text in ("", ";", ",", ")"))
        if is_whole and count.first.text != _MARK and not syntax.directives_between(count.first, count.last):
            yield Shift(first.through(last), count)


def _begins_a_right_shift(first: Token) -> bool:
    second = first.next
    if (
        second.text not in (">", ">=")
        or not first.touches_next
        or ">" in (first.previous.text, second.next.text)
    ):
        return False
    return not (first.opening_angle and (second.text == ">=" or second.opening_angle))


def _is_in_a_signature(syntax: Syntax, place: Token) -> bool:
    """There the expression is a part of the function's symbol, which both passes must spell alike."""
    function = syntax.function_around(place)
    return bool(function and place in function.head and not function.tail.first.until(place).holds(":"))


def _may_change_a_bit_field(file: File, shift: Shift) -> bool:
    """The operator for `<<=` takes a reference, which a bit field cannot give."""
    syntax, target = file.syntax, shift.operator.first.previous
    if not shift.operator.last.text.endswith("="):
        return False
    if not target.is_word:
        return target.text != "]"
    if variable := syntax.variables.meant_by(target):
        return variable.name.next.text == ":"
    is_declared_so = any(each.name.next.text == ":" for each in syntax.variables.named(target.text))
    return is_declared_so or target.text in file.told(_BIT_FIELD)


def _count_after(operator: Token) -> Span:
    """The operand after a shift, or nothing if its end is unclear."""
    token, nothing = operator.next, operator.until(operator)
    while token.is_word or token.is_number or token.text in _IN_A_COUNT or token.text == "<":
        if token.text != "<":
            token = token.skip()
        elif not token.closing_angle or not token.previous.is_word:
            break
        elif token.closing_angle.next.text in ("(", "::"):
            token = token.closing_angle.next
        else:
            return nothing
    count = operator.next.until(token)
    is_clear = (
        token.text not in ("#", "##", "...", "{", "=") and not token.is_string and token.text[:1] != "'"
    )
    return count if is_clear and token.index and ends_an_operand(count.last) else nothing


def _is_constant(span: Span) -> bool:
    return all(token.text.isupper() or token.text == "sizeof" for token in span if token.is_word)


def _is_small(syntax: Syntax, shift: Shift) -> bool:
    """Whether the count needs no help."""
    count = shift.count.without_parentheses()
    if not any(token.is_word for token in count):
        return not shift.empties_a_literal
    if _LANE.fullmatch(count.spelling) or _is_kept_below_32(count):
        return True
    return _is_constant(count) and not _has_a_parameter(syntax, count) and not shift.reaches_width_by_design


def _is_kept_below_32(count: Span) -> bool:
    *_, operator, operand = ["", *(token.text for token in count.outermost())]
    if operator == "%":
        return operand in ("32", "warpSize", "WARP_SIZE")
    return operator == "&" and (integer_value(operand) or 32) < 32


def _has_a_parameter(syntax: Syntax, count: Span) -> bool:
    """That of a macro or a template looks like a constant, and may have any value."""
    if macro := syntax.macro_around(count.first):
        return count.holds(*macro.parameters or ())
    function = syntax.named_function_around(count.first)
    lists = [*function.templates, *function.scope.templates] if function else []
    return any(parameters.holds(token.text) for parameters in lists for token in count if token.is_word)
