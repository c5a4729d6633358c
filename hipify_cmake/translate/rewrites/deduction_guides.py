"""Lets device code use a deduction guide. Before clang 22, one without marks serves the host alone."""

from ..edits import prefix
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax import Function, Token

_MARK = "HIPIFY_GUIDE"


@on_file(lambda file: file.may_have_device_code and file.may_mention("template"))
def deduction_guides(file: File) -> Outcomes:
    for arrow in file.syntax.find("->"):
        name = arrow.previous.partner.previous
        if (
            arrow.previous.text == ")"
            and name.is_word
            and name.text == arrow.next.text
            and _is_guide(file, name)
        ):
            yield prefix(_MARK + " ", name)


def _is_guide(file: File, name: Token) -> bool:
    before = name.previous.back_over(("explicit",))
    is_unmarked = before.text in ("", ">", ";", "{", "}", ":")
    return (
        is_unmarked
        and name.next.partner.next.next.next.text == "<"
        and not isinstance(file.syntax.owner_of(name), Function)
    )
