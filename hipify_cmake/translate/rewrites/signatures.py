"""What tells whether two declarations, perhaps in two files, are of one function."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from ..syntax import Class, Function
from ..syntax.calls import qualifier_of
from ..syntax.spaces import marks_of, may_be_a_mark
from ..syntax.variables import parameter_type
from ..syntax.words import words

_SEPARATOR = "\x1f"
# These have templates of the same names, on which a project may overload.
_LIBRARIES = words("std thrust cuda cub c10")
_DEEPEST_CLASS = 4
_SIZED = words("unsigned long short")
_STANDARD_ALIASES = {
    **{"int8_t": "signed char", "int16_t": "short", "int32_t": "int", "int64_t": "long"},
    **{"uint8_t": "unsigned char", "uint16_t": "unsigned short", "uint32_t": "unsigned", "uint": "unsigned"},
    **{"uint64_t": "unsigned long", "size_t": "unsigned long"},
}


class Role(str, Enum):
    PLAIN = "plain"
    TEMPLATE = "template"
    # Also an explicit instantiation.
    SPECIALISATION = "specialisation"


@dataclass(frozen=True)
class Signature:
    """`marks` are words as they are written, since a macro among them may be defined in another file."""

    name: str
    role: Role
    types: str
    count: int
    marks: str
    has_body: bool
    is_in_class: bool

    @property
    def line(self) -> str:
        rest = self.types, self.count, self.marks, self.has_body, self.is_in_class
        return _SEPARATOR.join((self.name, self.role.value, *map(str, rest)))

    @classmethod
    def from_line(cls, line: str) -> Signature:
        name, role, types, count, marks, has_body, is_in_class = line.split(_SEPARATOR)
        return cls(name, Role(role), types, int(count), marks, has_body == "True", is_in_class == "True")


def name_of(function: Function) -> str:
    return f"{function.owner}::{function.full_name}"


def possible_marks(function: Function) -> list[str]:
    parameters = _template_parameters(function)
    return [word for word in marks_of(function) if may_be_a_mark(word) and word not in parameters]


def role_of(function: Function) -> Role:
    if function.is_instantiation or (function.templates and not any(function.templates)):
        return Role.SPECIALISATION
    return Role.TEMPLATE if function.is_in_template else Role.PLAIN


def is_in_class(function: Function) -> bool:
    return isinstance(function.scope, Class) and not function.specifiers.holds("friend")


def signature_of(function: Function) -> Signature:
    parameters = _template_parameters(function)
    types = [_spelled(parameter_type(each), parameters, function.owner) for each in function.parameter_list]
    is_const = function.tail.first.text == "const"
    return Signature(
        name_of(function),
        role_of(function),
        ",".join(types) + " const" * is_const,
        len(types),
        " ".join(possible_marks(function)),
        bool(function.body) or function.tail.first.skip_over(("const", "noexcept")).text == "=",
        is_in_class(function),
    )


def is_qualified(function: Function) -> bool:
    return bool(qualifier_of(function.name.previous if function.name.previous.text == "~" else function.name))


def _spelled(type_: list[str], template_parameters: set[str], owner: str) -> str:
    """Without what may differ between a class and the outside: qualifiers, and the class's own arguments."""
    kept: list[str] = []
    depth = 0
    for before, word, after in zip(["", *type_], type_, [*type_[1:], ""], strict=False):
        depth += word == "<" and (bool(depth) or before == owner)
        is_qualifier = after == "::" and not (word in _LIBRARIES and "<" in type_)
        if not (depth or is_qualifier or word == "::" or word.startswith(('"', "'"))):
            kept.append("T" if word in template_parameters else word)
        depth -= word == ">" and bool(depth)
    is_sized = not _SIZED.isdisjoint(kept)
    return " ".join(_STANDARD_ALIASES.get(word, word) for word in kept if word != "int" or not is_sized)


def _template_parameters(function: Function) -> set[str]:
    lists, scope = list(function.templates), function.scope
    for _ in range(_DEEPEST_CLASS):
        if not scope.is_in_template or not scope.outer:
            break
        lists, scope = lists + scope.templates, scope.outer
    return {
        key.next.skip_over(("...",)).text
        for each in lists
        for key in each
        if key.text in ("class", "typename")
    }
