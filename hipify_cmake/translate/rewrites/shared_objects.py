"""Keeps the constructor of a `__shared__` variable from running; see hipify/shared_objects.h."""

from ..edits import prefix, remove, wrap
from ..file import File
from ..registry import Outcomes, on_name
from ..syntax import Class, Token, Variable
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


@on_name("__shared__")
def shared_objects(file: File, keyword: Token) -> Outcomes:
    macro = file.syntax.macro_around(keyword)
    # In a header, such a macro is likely to be empty for a host unit.
    if macro and _STORAGE.issuperset(macro.body.texts) and macro.parameters is None and not file.is_header:
        for use in file.syntax.code.find(macro.name.text):
            yield from _without_constructor(file, use)
    elif keyword.next.text not in FUNDAMENTAL_TYPES:
        yield from _without_constructor(file, keyword)


def _without_constructor(file: File, keyword: Token) -> Outcomes:
    if not (variables := file.syntax.variables.declared_with(keyword)):
        return
    specifiers, end = variables[0].specifiers, end_of_item(variables[-1].name)
    first = specifiers.first
    is_bare = all(each.after_declarator.text in (",", ";") for each in variables) and end.text == ";"
    if not is_bare or specifiers.holds("extern", "template", "typedef") or not _is_movable(file, first, end):
        return
    if all(_is_plain(file, each, _DEEPEST_TYPE) for each in variables):
        return
    group = variables[0].name.text
    names = "".join(f" HIPIFY_SHARED_NAME({group}, {each.name.text});" for each in variables)
    yield wrap(f"HIPIFY_SHARED({group}) {{", first.through(end), f" }} HIPIFY_SHARED_END({group});{names}")
    yield from remove(token for token in specifiers.outermost() if token.text in _STORAGE or token == keyword)
    if home := file.syntax.function_around(first):
        uses = (use for each in variables for use in file.syntax.variables.uses(each))
        in_lambdas = (use for use in uses if file.syntax.function_around(use) is not home)
        yield from (prefix(f"HIPIFY_SHARED_MEMBER({group}) ", use) for use in in_lambdas)


def _is_movable(file: File, first: Token, end: Token) -> bool:
    """Whether it is whole in every branch and may become several declarations that nothing jumps over."""
    block = first.enclosing
    is_jumped = block.previous.partner.previous.text == "switch" or _follows_a_goto(file, first)
    return not file.syntax.directives_between(first, end) and block.text != "(" and not is_jumped


def _follows_a_goto(file: File, token: Token) -> bool:
    function = file.syntax.function_around(token) if "goto" in file.syntax.vocabulary else None
    return function is not None and function.body.until(token).holds("goto")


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
