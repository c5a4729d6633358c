"""Turns `AT_DISPATCH_*(x.type(), ...)`, which PyTorch no longer takes, into `x.scalar_type()`."""

import re

from ..edits import replace, suffix
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax import Span, Token, call_of

# The _AND forms name further scalar types before the one to dispatch on.
_MACRO = re.compile(r"AT_DISPATCH_(?!CASE)\w+?(?P<more>_AND(?P<count>\d*))?")


@on_file(lambda file: file.settings.profile == "torch" and file.may_mention("AT_DISPATCH_"))
def dispatch_on_type(file: File) -> Outcomes:
    for value in _dispatched_values(file):
        if method := _type_method(value):
            yield replace(method, "scalar_type")
        elif len(value) == 1 and _holds_a_type(file, value.first):
            yield suffix(value, ".scalarType()")


def _dispatched_values(file: File) -> list[Span]:
    """The arguments that are dispatched on, also through the file's own macros."""
    syntax, values = file.syntax, []
    forms = {word: form for word in syntax.vocabulary if (form := _MACRO.fullmatch(word))}
    places = [(word, int(form["count"] or 1) if form["more"] else 0) for word, form in forms.items()]
    for name, position in places:  # A macro that passes a parameter on adds itself.
        for call in filter(None, map(call_of, syntax.find(name))):
            for argument in call.arguments[position : position + 1]:
                value, macro = argument.without_parentheses(), syntax.macro_around(call.name)
                values.append(value)
                if macro and macro.parameters and value.spelling in macro.parameters:
                    place = macro.name.text, macro.parameters.index(value.spelling)
                    places += [place] if place not in places else []
    return values


def _type_method(value: Span) -> Token | None:
    method = value.last.previous.previous
    is_call = len(value) > 4 and method.begins("type", "(", ")") and method.previous.text in (".", "->")
    return method if is_call and not method.previous.follows("device", "(", ")") else None


def _holds_a_type(file: File, name: Token) -> bool:
    variable = file.syntax.variables.meant_by(name)
    if not variable:
        return False
    is_inferred = variable.type == ["auto"] and _type_method(variable.value.without_parentheses())
    return bool(is_inferred) or variable.type_name == "DeprecatedTypeProperties"
