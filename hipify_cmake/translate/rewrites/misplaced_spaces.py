"""Moves an execution space that stands between a function's name and its parameters."""

from ..edits import prefix, replace
from ..file import File, has_device_code
from ..registry import Outcomes, on_file
from ..syntax.calls import start_of_name


@on_file(has_device_code)
def misplaced_spaces(file: File) -> Outcomes:
    syntax = file.syntax
    marks = {word for word in syntax.vocabulary & syntax.spaces.words if not syntax.takes_arguments(word)}
    if not any(mark.next.text == "(" for mark in syntax.find(*marks)):
        return
    for function in syntax.functions:
        last_of_name = function.parameters.previous.back_over(marks)
        moved = last_of_name.next.until(function.parameters)
        # The reader takes a macro in that place for the name.
        name = start_of_name(last_of_name) if function.name in moved else function.qualified_name.first
        if moved and name in function.head:
            yield from (replace(mark, "") for mark in moved)
            yield prefix("".join(mark + " " for mark in moved.texts), name)
