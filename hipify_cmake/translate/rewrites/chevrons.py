"""Launches that nvcc takes and clang does not: with gaps in `<< <`, or with sizes in bare braces."""

from ..edits import prefix, replace
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax.launches import LAUNCH, is_launch, launch_at

_CONFIGURATION = ("dim3", "dim3", "size_t", "hipStream_t")


@on_file(lambda file: file.may_have_device_code)
def chevrons(file: File) -> Outcomes:
    for opening in filter(is_launch, file.syntax.find(LAUNCH)):
        # The gaps move inside the configuration, so that lines and columns stay.
        if gaps := file.syntax.gaps_in(opening):
            yield replace(opening, LAUNCH + gaps)
        if not (launch := launch_at(opening)):
            continue
        first, second, third = launch.closing
        if not (first.touches_next and second.touches_next):
            yield from (replace(first, ""), replace(second, ""), replace(third, ">>>"))
        for type_, value in zip(_CONFIGURATION, launch.configuration.split(), strict=False):
            if value.first.text == "{":
                yield prefix(type_, value)
