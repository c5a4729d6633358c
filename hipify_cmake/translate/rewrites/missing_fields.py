"""Reports the use of a field that a struct's twin lacks."""

from __future__ import annotations

import re

from ..codes.compat import NO_SUCH_FIELD
from . import field_order
from .syntax import end_of_scope, end_of_search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_VARIABLE = rb"(?:\s+const\b)?[\s&*]+(\w+)\s*[;,=)\[{]"


def check(source: Source, start: int, end: int) -> bool:
    row = source.table.row(source.data[start:end])
    if row and (variable := re.compile(_VARIABLE).match(source.data, end)):
        # The table names the fields that ROCm 6.4 lacks; the installed ROCm may lack more.
        listed = re.search(r"lacks the fields ([\w, ]+)", row.note)
        lacking = listed[1].encode().split(b", ") if listed else []
        declared = variable.end(1)
        uses = re.compile(rb"%s(?:\[[^][]*\])?\s*(?:\.|->)\s*(\w+)" % variable[1])
        for use in uses.finditer(source.data, declared, end_of_search(source.data, start, declared)):
            field = use[1]
            is_lacking = (field in lacking or not source.table.declares(field)) and not source.table.target(
                field
            )
            if is_lacking and _is_the_variable(source, use.start(), declared):
                message = f"the twin of {row.name.decode()} has no field {field.decode()}"
                source.report(NO_SUCH_FIELD, use.start(1), message)
    return bool(row and "another order" in row.note and field_order.check(source, start, end))


def _is_the_variable(source: Source, offset: int, declared: int) -> bool:
    is_whole_name = re.compile(rb"(?<![\w.])(?<!->)\w").match(source.masked, offset)
    return bool(is_whole_name) and offset < end_of_scope(source, declared)
