"""The types of variables and members, as far as the rules for vectors need to know them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from ..facts import Fact
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax import Class, Span, Token, Variable
from ..syntax.calls import qualifier_of
from ..syntax.variables import data_members, type_name, type_span
from ..syntax.words import FUNDAMENTAL_TYPES, words
from .vector_types import macros_given_vectors, names_vectors, vector_tokens, vectors_named

MEMBERS, _OF_A_TEMPLATE = "members", "?"
_CONTAINERS = words("array vector deque list initializer_list host_vector device_vector")
_TYPE_FUNCTIONS = words(
    "conditional_t remove_cv_t remove_reference_t remove_cvref_t remove_pointer_t decay_t"
)
_LONGEST_ALIAS_CHAIN = 8


class Kind(Enum):
    VECTOR = auto()
    CLASS = auto()
    # It depends on a template's arguments, so only the compiler can tell.
    OPEN = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Type:
    """`levels` counts its extents and pointers. An alias may stand for one of several `vectors`.

    `container` is the name of the class, if one such as std::vector makes the outermost level.
    """

    kind: Kind
    name: str = ""
    levels: int = 0
    vectors: frozenset[str] = frozenset()
    container: str = ""

    def deeper(self, levels: int) -> Type:
        is_same = self.kind is Kind.OTHER or not levels
        return self if is_same else replace(self, levels=self.levels + levels, container="")


OTHER = Type(Kind.OTHER)


def agreed(types: set[Type]) -> Type:
    """A type that depends on a template cannot be named outside it."""
    return next(iter(types)) if len(types) == 1 and next(iter(types)).kind is not Kind.OPEN else OTHER


@on_file(lambda file: file.is_header and names_vectors(file))
def classes_with_vectors(file: File) -> Outcomes:
    """Tells the files that include this one of each member's name, type and levels."""
    for name, (class_, *namesakes) in file.syntax.classes.items():
        members = data_members(class_)
        if (
            name
            and not namesakes
            and any(vectors_named(file, each.type_name, told=False) for each in members)
        ):
            yield Fact(MEMBERS, name, " ".join(_describe(file, each) for each in members))


def _describe(file: File, member: Variable) -> str:
    meaning = file.syntax.variables.meant_by(type_name(member.specifiers))
    written = _OF_A_TEMPLATE if meaning and meaning.is_template_type else member.type_name
    return f"{member.name.text}:{'' if member.is_reference else written}:{member.levels}"


class Types:
    def __init__(self, file: File) -> None:
        self._file, self._syntax = file, file.syntax
        self._members: dict[str, dict[str, Type]] = {}

    def of_variable(self, variable: Variable) -> Type:
        if variable.type == ["auto"]:
            return self.of_expression(variable.value)
        return self.of_specifiers(variable.specifiers).deeper(variable.levels)

    def of_name(self, name: Token) -> Type:
        """A variable's type, or the one on which all members of that name agree."""
        variable = self._syntax.variables.meant_by(name)
        return self.of_variable(variable) if variable else self._members_by_name.get(name.text, OTHER)

    def of_expression(self, expression: Span) -> Type:
        """That of the cast, or of the `make_` function, with which an expression begins."""
        first = expression.first.skip_over(("*", "("))
        if first.text.startswith("make_"):
            return self._named(first.text.removeprefix("make_"))
        opening = first.next if first.text.endswith("_cast") else first.previous
        written = opening.inside
        if opening.text not in ("<", "(") or written.last.text not in ("*", "&"):
            return OTHER
        return self.of_specifiers(written).deeper(written.texts.count("*"))

    def of_specifiers(self, specifiers: Span) -> Type:
        levels, written, container = 0, specifiers, ""
        for _ in range(_LONGEST_ALIAS_CHAIN):
            name = type_name(specifiers)
            if not name or name.text in FUNDAMENTAL_TYPES:
                break
            meaning = self._syntax.variables.meant_by(name)
            if name.text in _CONTAINERS and name.next.text == "<" and name.next.inside:
                container = container if levels else name.text
                specifiers = written = name.next.inside.split()[0]
                levels += 1 + specifiers.texts.count("*")
            elif (meaning and meaning.is_template_type) or self._is_computed(name, specifiers):
                return Type(Kind.OPEN, type_span(written).spelling, levels)
            elif meaning and meaning.is_alias and not self._is_conditional(name.text):
                if meaning.is_reference:
                    break
                specifiers, levels = meaning.specifiers, levels + meaning.levels
                written = specifiers if meaning.levels else written
            else:
                type_ = self._named(name.text).deeper(levels)
                return type_ if type_.kind is Kind.OTHER else replace(type_, container=container)
        return OTHER

    def members(self, class_name: str) -> dict[str, Type]:
        """The data members of a class, in their order."""
        if class_name not in self._members:
            self._members[class_name] = self._read_members(class_name)
        return self._members[class_name]

    def _read_members(self, class_name: str) -> dict[str, Type]:
        if classes := self._syntax.classes.get(class_name):
            return self.members_of(classes[0]) if len(classes) == 1 else {}
        members = {}
        for description in self._file.told(MEMBERS).get(class_name, [""])[0].split():
            name, written, levels = description.split(":")
            type_ = Type(Kind.OPEN) if written == _OF_A_TEMPLATE else self._named(written)
            members[name] = type_.deeper(int(levels))
        return members

    def members_of(self, class_: Class) -> dict[str, Type]:
        return {
            each.name.text: OTHER if each.is_reference else self.of_variable(each)
            for each in data_members(class_)
        }

    def _named(self, name: str) -> Type:
        if vectors := frozenset(vectors_named(self._file, name)):
            return Type(Kind.VECTOR, name if len(vectors) > 1 else min(vectors), 0, vectors)
        is_class = name in self._syntax.classes or name in self._file.told(MEMBERS)
        return Type(Kind.CLASS, name) if name and is_class else OTHER

    def _is_conditional(self, alias: str) -> bool:
        return len(vectors_named(self._file, alias)) > 1

    def _is_computed(self, name: Token, specifiers: Span) -> bool:
        """`typename Traits<T>::type`, `decltype(v)` and the like, or the parameter of a macro for vectors."""
        macro = self._syntax.macro_around(name)
        if macro and name.text in (macro.parameters or ()):
            return name.previous.text != "##" and macro.name.text in self._file.remembered(
                macros_given_vectors
            )
        if name.text == "decltype":
            return name.next.inside.texts != ["auto"]
        if not qualifier_of(name):
            return name.text in _TYPE_FUNCTIONS
        is_dependent = specifiers.holds("typename") or name.previous.previous.text == ">"
        return is_dependent or name.text in _TYPE_FUNCTIONS or name.text in self._member_aliases

    @cached_property
    def _member_aliases(self) -> set[str]:
        """What classes call a vector."""
        declared = (self._syntax.variables.of_type(token) for token in vector_tokens(self._file))
        return {each.name.text for variables in declared for each in variables if each.is_alias}

    @cached_property
    def _members_by_name(self) -> dict[str, Type]:
        types: dict[str, set[Type]] = {}
        in_file = (self.members_of(class_) for classes in self._syntax.classes.values() for class_ in classes)
        for members in (*in_file, *map(self.members, self._file.told(MEMBERS))):
            for name, type_ in members.items():
                types.setdefault(name, set()).add(type_)
        return {name: agreed(found) for name, found in types.items()}
