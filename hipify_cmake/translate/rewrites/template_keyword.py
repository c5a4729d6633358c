"""Adds the `template` that a dependent name needs before its arguments. nvcc does without it."""

from ..edits import prefix
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax import Token, Variable
from ..syntax.calls import name_before, qualifier_of
from ..syntax.words import FUNDAMENTAL_TYPES, MEMBER_ACCESS

_NO_TEMPLATES = ("operator", "template")
_LONGEST_CHAIN = 32


@on_file(lambda file: file.may_have_device_code and file.may_mention("template", "auto", "define"))
def template_keyword(file: File) -> Outcomes:
    for name in file.syntax.find_between(MEMBER_ACCESS, "<"):
        if (
            name.is_word
            and name.text not in _NO_TEMPLATES
            and _has_arguments(file, name)
            and _depends(file, name)
        ):
            yield prefix("template ", name)


def _has_arguments(file: File, name: Token) -> bool:
    """Tells `a.f<N>(x)` from the comparisons of `f(a.n < N, m > (x))` and `a.n < N && m > (x)`."""
    arguments, after = name.next.inside, name.next.closing_angle.next
    if name.previous.text == "::" and after.text != "(":
        return after.text == "::" or (bool(after) and _follows_typename(name))
    if after.text != "(":
        return False
    if len(after.inside.split()) != 1 or (arguments.last.follows(",") and arguments.last.is_number):
        return True
    if _is_type(file, arguments.first):
        return True
    marks = {token.text for token in arguments.outermost()}
    is_in_a_list = name.enclosing.text == "(" or name.enclosing.partner.previous.text not in (";", "}")
    is_template = any(function.templates for function in file.syntax.functions_called(name.text))
    return is_template or not (
        marks & {"&&", "||", "?", "&", "|", "^", "and", "or"} or ("," in marks and is_in_a_list)
    )


def _is_type(file: File, token: Token) -> bool:
    variable = file.syntax.variables.meant_by(token)
    is_named = token.text in FUNDAMENTAL_TYPES or bool(
        variable and (variable.is_template_type or variable.is_alias)
    )
    return is_named and token.next.text in (",", ">")


def _follows_typename(name: Token) -> bool:
    while qualifier := qualifier_of(name):
        name = qualifier
    return name.previous.text == "typename"


def _depends(file: File, name: Token) -> bool:
    """Whether what stands before the name may depend on a template. A needless keyword does no harm."""
    syntax = file.syntax
    function, macro = syntax.function_around(name), syntax.macro_around(name)
    if macro and not function:  # It may be used in any template.
        is_qualified = name.previous.text == "::"
        return not is_qualified or qualifier_of(name).text in (macro.parameters or ())
    is_in_body = function is not None and name not in function.head
    if name.previous.text == "::":
        qualifier = qualifier_of(name)
        if not is_in_body and not _follows_typename(name):
            return False
        return _is_open(file, qualifier) or any(_is_open(file, each) for each in qualifier.next.inside)
    named = syntax.named_function_around(name)
    if not function or not (syntax.may_be_on_device(name) or function.is_lambda):
        return False
    is_generic = function.parameters.inside.holds("auto") or (named is not None and named.is_in_template)
    return is_generic and not _is_closed(file, _root_of(name))


def _is_open(file: File, token: Token) -> bool:
    """Whether a name is a template's parameter, or an alias that may be made from one."""
    variable = file.syntax.variables.meant_by(token)
    if variable is None:
        return False
    is_parameter = file.syntax.statements.start(variable.name).skip_over(("public", "private", ":"))
    is_parameter_list = is_parameter.text == "template" and variable.name in is_parameter.next.inside
    return is_parameter_list or (variable.is_alias and _may_be_made_from_one(file, variable))


def _may_be_made_from_one(file: File, alias: Variable) -> bool:
    owner = file.syntax.named_function_around(alias.name) or file.syntax.owner_of(alias.name)
    return owner is not None and owner.is_in_template


def _root_of(name: Token) -> Token:
    """The `a` of `a[i].b->name`. It is false where a call stands on the way, whose arguments count too."""
    for _ in range(_LONGEST_CHAIN):
        if name.previous.text not in (".", "->"):
            return name
        name = name_before(name.previous)
        while name.text == "]":
            name = name.partner.previous
        if not name.is_word:
            break
    return Token(name.stream, 0)


def _is_closed(file: File, root: Token) -> bool:
    variable = file.syntax.variables.meant_by(root)
    if variable is None or variable.specifiers.holds("auto", "decltype"):
        return False
    return not any(file.syntax.variables.meant_by(token) for token in variable.specifiers)
