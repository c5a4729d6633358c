"""Keeps the constructor of a `__shared__` variable from running; see hipify/device/shared_objects.h."""

from ..edits import prefix, remove, wrap
from ..facts import Fact
from ..file import File
from ..registry import Outcomes, on_file, on_name
from ..syntax import Class, Macro, Span, Token, Variable
from ..syntax.calls import qualifier_of
from ..syntax.variables import data_members, declared_by, end_of_item, type_name
from ..syntax.words import FUNDAMENTAL_TYPES, words
from .vector_types import vectors_named

_STORAGE = words("__shared__ static")
_PLAIN_TYPES = (
    FUNDAMENTAL_TYPES
    | words(
        "uint uchar ushort ulong size_t ptrdiff_t intptr_t uintptr_t clock_t half __half "
        "nv_bfloat16 __nv_bfloat16 TempStorage"
    )
    | {f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)}
)
_DEEPEST_TYPE = 8
_SHARED_MACRO = "shared macro"


@on_name("__shared__")
def shared_objects(file: File, keyword: Token) -> Outcomes:
    macro = file.syntax.macro_around(keyword)
    if macro and _STORAGE.issuperset(macro.body.texts) and macro.parameters is None:
        yield Fact(_SHARED_MACRO, macro.name.text)
        if not file.is_header:
            yield from _through_macro(file, macro.name.text)
    elif keyword.next.text not in FUNDAMENTAL_TYPES:
        yield from _without_constructor(file, keyword)


# A header may be read by a host unit too, for which such a macro is empty.
@on_file(lambda file: file.is_cuda_file and file.told(_SHARED_MACRO))
def through_macros_of_headers(file: File) -> Outcomes:
    for name in file.told(_SHARED_MACRO):
        yield from _through_macro(file, name)


def _through_macro(file: File, name: str) -> Outcomes:
    for use in file.syntax.code.find(name):
        yield from _without_constructor(file, use)


def _without_constructor(file: File, keyword: Token) -> Outcomes:
    syntax = file.syntax
    variables = syntax.variables.declared_with(keyword)
    if not variables or all(_is_plain(file, each, _DEEPEST_TYPE) for each in variables):
        return
    if not (declaration := _movable_declaration(file, variables)):
        return
    # No jump may pass a reference. Without one, each use names the member, which a macro's could not.
    is_jumped = _may_be_jumped_over(file, declaration.first)
    if is_jumped and any(map(syntax.macro_around, syntax.find(*(each.name.text for each in variables)))):
        return
    group = variables[0].name.text
    names = "".join(f"; HIPIFY_SHARED_NAME({group}, {each.name.text})" for each in variables if not is_jumped)
    yield wrap(f"HIPIFY_SHARED({group}) {{", declaration, f"; }} HIPIFY_SHARED_END({group}){names}")
    specifiers = variables[0].specifiers.outermost()
    yield from remove(token for token in specifiers if token.text in _STORAGE or token == keyword)
    if home := syntax.function_around(declaration.first):
        for use in (use for each in variables for use in syntax.variables.uses(each)):
            if use not in declaration and (is_jumped or syntax.function_around(use) is not home):
                yield prefix(f"HIPIFY_SHARED_MEMBER({group}) ", use)


def _movable_declaration(file: File, variables: list[Variable]) -> Span | None:
    """The statement without its semicolon, if it may become the member of a struct."""
    specifiers, end = variables[0].specifiers, end_of_item(variables[-1].name)
    first = specifiers.first
    is_bare = all(each.after_declarator.text in (",", end.text) for each in variables)
    if not is_bare or specifiers.holds("extern", "template", "typedef") or first.enclosing.text == "(":
        return None
    if macro := file.syntax.macro_around(first):
        last = end.previous or macro.body.last
        return first.through(last) if _is_used_as_a_statement(file, macro, end) else None
    return first.until(end) if end.text == ";" and not file.syntax.directives_between(first, end) else None


def _is_used_as_a_statement(file: File, macro: Macro, end: Token) -> bool:
    """Its uses may supply the semicolon, and nothing may jump over them."""
    uses = [use for use in file.syntax.find(macro.name.text) if use != macro.name]
    after_uses = {(use.next if macro.parameters is None else use.next.skip()).text for use in uses}
    is_ended = end.text == ";" or (not end and after_uses == {";"} and not file.is_header)
    return is_ended and not any(_may_be_jumped_over(file, use) for use in uses)


def _may_be_jumped_over(file: File, first: Token) -> bool:
    if first.enclosing.previous.partner.previous.text == "switch":
        return True
    function = file.syntax.function_around(first) if "goto" in file.syntax.vocabulary else None
    return function is not None and function.body.until(first).holds("goto")


def _is_plain(file: File, variable: Variable, depth: int) -> bool:
    """Whether it is sure that nothing is to be done to make a variable of this type."""
    name = type_name(variable.specifiers)
    if variable.is_pointer or name.text in _PLAIN_TYPES or vectors_named(file, name.text):
        return True
    if not depth:
        return False
    if body := next((token for token in variable.specifiers.outermost() if token.text == "{"), None):
        members = [each for part in body.inside.split(";") for each in declared_by(part.first)]
        return not body.inside.holds("(", "=", "{") and all(
            _is_plain(file, each, depth - 1) for each in members
        )
    meaning = file.syntax.variables.meant_by(name)
    if meaning:
        return meaning.is_alias and _is_plain(file, meaning, depth - 1)
    classes = [] if qualifier_of(name) else file.syntax.classes.get(name.text, [])
    return len(classes) == 1 and _is_plain_class(file, classes[0], depth - 1)


def _is_plain_class(file: File, class_: Class, depth: int) -> bool:
    if class_.has_bases or class_.body.holds(class_.name, "virtual", "=", "{"):
        return False
    return all(_is_plain(file, member, depth) for member in data_members(class_))
