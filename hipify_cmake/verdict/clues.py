"""What the user's code tells of an error's kind, where the compiler's words are not enough."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..translate.syntax import Token
from .faults import Fault

_LIBRARY_TYPE = r"\b(?:(?:cu|nccl|nvrtc)\w+_t|CU[a-z]\w+|cufftHandle)\b"
_VECTOR = r"\bu?(?:char|short|int|long|longlong|float|double)[1-4]\b"


def names_two_library_types(fault: Fault) -> bool:
    """The compiler points at a function's name or a class's, and the types follow it."""
    declarations = [place.text.lines[place.line - 1 : place.line + 2] for place in fault.own_places]
    named = [_library_types(fault, b"".join(lines).decode("latin-1")) for lines in declarations]
    return len(named) > 1 and all(named) and len(set().union(*named)) > 1


def _library_types(fault: Fault, code: str) -> set[str]:
    """Also those that it names by an alias."""
    aliases = list(fault.search(rf"typedef\s+({_LIBRARY_TYPE})\s+(\w+)"))
    aliases += [each[::-1] for each in fault.search(rf"using\s+(\w+)\s*=\s*({_LIBRARY_TYPE})")]
    words = set(re.findall(r"\w+", code))
    return {*re.findall(_LIBRARY_TYPE, code), *(name for name, alias in aliases if alias in words)}


def has_candidate_for_a_pair(fault: Fault) -> bool:
    candidates = (place for place in fault.own_places if place.remark.text.startswith("candidate"))
    return any(re.search(r"half2|bfloat162", place.source_line) for place in candidates)


def names_class_with_vectors(fault: Fault) -> bool:
    """GCC does not say which member it could not initialise."""
    name = re.search(r"(\w+)(?: ?\[\d*\])*'$", fault.diagnostic.error.text, re.ASCII)
    return bool(name and fault.search(rf"(?:struct|class)[^;{{]*\b{name[1]}\b[^;}}]*\{{[^}}]*{_VECTOR}"))


def has_class_derived_from_vector(fault: Fault) -> bool:
    """If the vector's operator has won, the error is about its result and does not name the class."""
    has_operator = re.search(r"[\w)\]]\s*[-+*/%&|^]\s*[\w(]", fault.place.source_line)
    return bool(has_operator and fault.search(rf"(?:struct|class)\s[^;{{:]*:\s*(?:public\s+)?{_VECTOR}"))


def members_in_template_arguments(fault: Fault) -> Iterator[Token]:
    """The `.` and `->` between the angle brackets of the refused call."""
    token = fault.spelling.token if fault.spelling else None
    while token and token.text not in ("<", "(", ";"):
        token = token.next
    if token and token.text == "<":
        yield from (each for each in token.inside if each.text in (".", "->"))


def is_about_an_address(fault: Fault) -> bool:
    """clang calls a CUdeviceptr a pointer to void, so only a declaration as such a pointer rules it out."""
    place = fault.spelling or fault.place
    for pointer in place.spans:
        variable = place.text.syntax.variables.meant_by(pointer.last)
        if not (variable and variable.type_name == "void"):
            return bool(fault.search("CUdeviceptr"))
    return not place.spans and bool(fault.search("CUdeviceptr"))


def has_member_as_template_argument(fault: Fault) -> bool:
    """clang does not say why it finds the argument invalid."""
    return any(members_in_template_arguments(fault))
