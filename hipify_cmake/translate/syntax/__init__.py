"""The one reader of C++: tokens, brackets, calls, declarations and functions, with no preprocessor.

It never fails. What it cannot make out is absent: `None`, an empty span, or a token that is false.
"""

from .calls import Call, call_around, call_of
from .directives import Directive, Macro
from .outline import Class, Function
from .reader import Syntax
from .spaces import Space
from .tokens import Piece, Span, Token
from .variables import Variable

__all__ = [
    "Call",
    "Class",
    "Directive",
    "Function",
    "Macro",
    "Piece",
    "Space",
    "Span",
    "Syntax",
    "Token",
    "Variable",
    "call_around",
    "call_of",
]
