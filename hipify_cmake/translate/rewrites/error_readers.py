"""A pointer to a function that reads the last error must lead to ours. See answers/last_error.h."""

import re

from ..edits import prefix
from ..file import File
from ..registry import Outcomes, on_name
from ..syntax import Token, call_around
from ..syntax.words import words

_MAY_BE_A_VALUE = re.compile(rb"LastError\s*[;,)}:]")
_BEFORE_A_VALUE = words("= ( , & { ? : return")
_AFTER_A_VALUE = words("; , ) } :")


@on_name("cudaGetLastError", "cudaPeekAtLastError", when=lambda file: file.may_match(_MAY_BE_A_VALUE))
def as_values(file: File, name: Token) -> Outcomes:
    is_value = name.previous.back_over({"::"}).text in _BEFORE_A_VALUE and name.next.text in _AFTER_A_VALUE
    if is_value and not _may_be_spelled_out(file, name):
        yield prefix("hipify_", name)


def _may_be_spelled_out(file: File, name: Token) -> bool:
    """A macro may paste the name, or look it up in a library."""
    call = call_around(name)
    is_given_to_a_macro = call and (call.name.text.isupper() or file.syntax.takes_arguments(call.name.text))
    return bool(is_given_to_a_macro or file.syntax.directive_around(name))
