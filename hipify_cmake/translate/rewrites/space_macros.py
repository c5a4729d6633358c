"""Tells the files that include a header which of its macros stand for an execution space."""

import re

from ..facts import SPACE_MACRO, Fact
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax.spaces import Spaces, bodies_of_marks
from ..syntax.words import SPACE_KEYWORDS

_DEFINES_ONE = re.compile(rb"define\b(?:[^\n]|\\\r?\n){0,400}?__(?:device|global|host)__")


def _may_define_one(file: File) -> bool:
    return file.is_header and file.may_have_device_code and file.may_match(_DEFINES_ONE)


@on_file(_may_define_one)
def space_macros(file: File) -> Outcomes:
    bodies = bodies_of_marks(each for each in file.syntax.macros if file.is_compiled(each.name))
    spaces = Spaces(bodies)
    for name in bodies.keys() - SPACE_KEYWORDS:
        if space := spaces.known([name]):
            yield Fact(SPACE_MACRO, name, " ".join(space.keywords))
