"""Caffe and its descendants define cudnnGetErrorString. cuDNN only declares it, but our header defines it."""

from ..edits import replace
from ..file import File
from ..registry import Outcomes, on_name
from ..syntax import Token


@on_name("cudnnGetErrorString")
def second_definition(file: File, name: Token) -> Outcomes:
    is_definition = name.follows("char", "*") and name.next.text == "(" and name.next.partner.next.text == "{"
    if is_definition and not name.enclosing:
        yield replace(name, "hipifyUnusedDnnErrorString")
