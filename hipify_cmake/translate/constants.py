"""The values of integer expressions whose operands are all constants of one file."""

import ast
import operator
from collections.abc import Callable

from .expressions import number
from .syntax import Span, Syntax, Token
from .syntax.words import ASSIGNMENTS, FUNDAMENTAL_TYPES, words

_DEEPEST = 8
_LONGEST = 80
_SIZES = {"char": 1, "half": 2, "__half": 2, "short": 2, "float": 4, "int": 4, "unsigned": 4, "double": 8}
_CASTS = FUNDAMENTAL_TYPES | words("size_t int32_t uint32_t int64_t uint64_t")
_CHANGES = ASSIGNMENTS | words("++ -- .")
_OPERATORS: dict[type, Callable[[int, int], int | None]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: a // b if b else None,
    ast.LShift: lambda a, b: a << b if 0 <= b < 64 else None,
}


def definition_of(syntax: Syntax, name: Token) -> Span | None:
    """What a name stands for: the body of its one macro, or the value of a variable that never changes."""
    if variable := syntax.variables.meant_by(name):
        changes = (
            use
            for use in syntax.variables.uses(variable)
            if use.next.text in _CHANGES or use.previous.text in ("&", "++", "--")
        )
        is_parameter = variable.name.enclosing.text == "("
        return None if is_parameter or any(changes) else variable.value
    macros = [macro for macro in syntax.macros if macro.name.text == name.text and macro.parameters is None]
    return macros[0].body if len(macros) == 1 else None


def value_of(syntax: Syntax, span: Span, depth: int = 0) -> int | None:
    if not span or len(span) > _LONGEST or depth > _DEEPEST:
        return None
    pieces, token = [], span.first
    while token and token in span:
        if token.text == "sizeof" and token.next.inside.spelling in _SIZES:
            pieces.append(str(_SIZES[token.next.inside.spelling]))
            token = token.next.partner
        elif token.text == "(" and token.inside and _CASTS.issuperset(token.inside.texts):
            token = token.partner
        elif token.is_number:
            pieces.append(str(number(token.text.encode("latin-1"))))
        elif not token.is_word:
            pieces.append(token.text)
        elif token.text not in _CASTS:
            definition = definition_of(syntax, token)
            if definition is None or (value := value_of(syntax, definition, depth + 1)) is None:
                return None
            pieces.append(str(value))
        token = token.next
    try:
        return _computed(ast.parse(" ".join(pieces), mode="eval").body)
    except (SyntaxError, ValueError):
        return None


def _computed(node: ast.expr) -> int | None:
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        return node.value if node.value < 1 << 64 else None
    if not isinstance(node, ast.BinOp) or type(node.op) not in _OPERATORS:
        return None
    left, right = _computed(node.left), _computed(node.right)
    return None if left is None or right is None else _OPERATORS[type(node.op)](left, right)
