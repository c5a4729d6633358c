"""Moves an execution space that stands between a function's name and its parameters."""

from ..edits import prefix, replace
from ..file import File, has_device_code
from ..registry import Outcomes, on_file


@on_file(has_device_code)
def misplaced_spaces(file: File) -> Outcomes:
    syntax = file.syntax
    marks = {word for word in syntax.vocabulary & syntax.spaces.words if not syntax.takes_arguments(word)}
    late = {mark for mark in syntax.find(*marks) if mark.skip_over(marks).text == "("}
    for function in syntax.functions if late else ():
        moved = [token for token in function.qualified_name if token in late]
        if moved:
            yield from (replace(mark, "") for mark in moved)
            yield prefix("".join(mark.text + " " for mark in moved), function.qualified_name.first)
