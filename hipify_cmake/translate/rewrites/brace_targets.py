"""Works out which type a pair of braces initialises."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from ..file import File
from ..syntax import Class, Function, Span, Token, call_around
from ..syntax.calls import name_before, start_of_name
from ..syntax.variables import declared_by
from ..syntax.words import CLASS_KEYS, CONTROL, FUNDAMENTAL_TYPES, MEMBER_ACCESS, POINTER_MARKS, words
from .value_types import OTHER, Kind, Type, Types, agreed

# The methods of containers whose last argument is an element.
_APPENDING = words("push_back push_front fill resize")
_ELEMENT_GETTERS = words("front back at")
_BEFORE_A_DEFINITION = CLASS_KEYS | words("-> namespace enum requires")
_BEFORE_A_CAST = words("= ( , { return ? : + - * /")


class Form(Enum):
    TEMPORARY = auto()  # T{x}, and the member initialiser m{x}
    DECLARATION = auto()  # T v{x}
    ASSIGNMENT = auto()  # v = {x}
    COPY = auto()  # T v = {x}, return {x}, an argument, an element


@dataclass(frozen=True)
class Target:
    type: Type
    form: Form


class BraceTargets:
    """Braces must be asked for in the order of the file, since inner ones build on the outer."""

    def __init__(self, file: File) -> None:
        self._syntax, self._types = file.syntax, Types(file)
        self._of_items: dict[Token, Type] = {}
        self._parameters: dict[tuple[str, int], Type] = {}
        self._members: dict[Function, dict[str, Type]] = {}

    def of(self, brace: Token) -> Target | None:
        type_, form = self._find(brace)
        if type_.kind is Kind.OTHER:
            return None
        self._type_the_items(brace, type_)
        return Target(type_, form)

    def _find(self, brace: Token) -> tuple[Type, Form]:
        before = brace.previous
        if brace in self._of_items:
            return self._of_items[brace], Form.COPY
        if before.text == "return":
            return self._returned(brace), Form.COPY
        if before.text in ("(", ","):
            return self._argument(brace), Form.COPY
        if before.text == ")":
            return self._after_parentheses(before.partner), Form.TEMPORARY
        name, subscripts = _before_subscripts(before.previous if before.text == "=" else before)
        if self._syntax.opens_a_definition(brace):
            return OTHER, Form.COPY
        if name.is_word and (variable := self._syntax.variables.declared_at(name)):
            is_plain = variable.type != ["auto"] and (
                not variable.is_reference or self._is_scalar(brace.inside)
            )
            type_ = self._types.of_variable(variable) if is_plain else OTHER
            return type_, Form.COPY if before.text == "=" else Form.DECLARATION
        if before.text == "=":
            return self._assigned(before, name).deeper(-subscripts), Form.ASSIGNMENT
        return self._after_a_name(brace, name if subscripts else name_before(brace)).deeper(
            subscripts
        ), Form.TEMPORARY

    def _is_scalar(self, value: Span) -> bool:
        """A reference binds to anything else in its braces, and must not get a copy of it."""
        variable = self._syntax.variables.meant_by(value.first)
        return value.last.is_number or bool(variable and variable.type_name in FUNDAMENTAL_TYPES)

    def _after_parentheses(self, opening: Token) -> Type:
        """`decltype(v){x}`, and C's `(float4){x}`."""
        before = opening.previous
        if before.text == "decltype" and before.previous.text != "->":
            return self._types.of_specifiers(before.through(opening.partner))
        type_ = self._types.of_specifiers(opening.inside) if before.text in _BEFORE_A_CAST else OTHER
        return type_ if type_.kind is not Kind.OPEN and not opening.inside.holds("*") else OTHER

    def _after_a_name(self, brace: Token, name: Token) -> Type:
        first = start_of_name(name)
        if not name.is_word or first.previous.text in _BEFORE_A_DEFINITION:
            return OTHER
        function = self._syntax.function_around(brace)
        if function and name in function.tail and brace.enclosing == function.parameters.enclosing:
            if member := self._members_for(function).get(name.text):
                return replace(member, name=f"decltype({name.text})") if member.kind is Kind.OPEN else member
            base = self._types.of_specifiers(name.through(name))
            return base if base.kind is not Kind.OPEN else OTHER
        first = first.previous if first.previous.text == "typename" else first
        return self._types.of_specifiers(first.through(name if name.next.text == "[" else brace.previous))

    def _members_for(self, constructor: Function) -> dict[str, Type]:
        if constructor not in self._members:
            scope, types = constructor.scope, self._types
            self._members[constructor] = (
                types.members_of(scope) if isinstance(scope, Class) else types.members(constructor.owner)
            )
        return self._members[constructor]

    def _type_the_items(self, brace: Token, type_: Type) -> None:
        items = brace.inside.split()
        if type_.container == "array" and [item.first.text for item in items] == ["{"]:
            self._of_items[brace.next] = replace(type_, container="")  # The array inside std::array.
        elif type_.levels:
            self._of_items |= {item.first: type_.deeper(-1) for item in items}
        elif type_.kind is Kind.CLASS and self._syntax.functions_called(type_.name):
            self._of_items |= {item.first: self._parameter(type_.name, n) for n, item in enumerate(items)}
        elif type_.kind is Kind.CLASS:
            members = self._types.members(type_.name)
            for item, member in zip(items, members.values(), strict=False):
                value = item.first
                if value.text == ".":
                    value, member = value.next.next.skip_over(("=",)), members.get(value.next.text, OTHER)
                # Without braces, one member may take several items, and the rest cannot be counted.
                elif (
                    value.text != "{" and (member.levels or member.kind is Kind.VECTOR) and not value.is_word
                ):
                    break
                self._of_items[value] = agreed({member})

    def _returned(self, brace: Token) -> Type:
        function = self._syntax.function_around(brace)
        written = function.return_type if function else None
        return (
            self._types.of_specifiers(written)
            if written and written.last.text not in POINTER_MARKS
            else OTHER
        )

    def _argument(self, brace: Token) -> Type:
        call = call_around(brace)
        if not call or call.name.text in CONTROL:
            return OTHER
        is_last = brace.partner.next == call.closing
        if call.name.text in _APPENDING and call.name.previous.text in MEMBER_ACCESS and is_last:
            return agreed({self._types.of_name(call.name.previous.previous).deeper(-1)})
        variable = self._syntax.variables.declared_at(call.name)
        callee = variable.type_name if variable else call.name.text
        self._of_items |= {each.first: self._parameter(callee, n) for n, each in enumerate(call.arguments)}
        return self._of_items.get(brace, OTHER)

    def _parameter(self, callee: str, number: int) -> Type:
        """The type on which all overloads agree, but for a constructor that copies."""
        if (callee, number) not in self._parameters:
            lists = [function.parameter_list for function in self._syntax.functions_called(callee)]
            types = {self._of_parameter(each[number]) for each in lists if number < len(each)}
            self._parameters[callee, number] = agreed(types - {Type(Kind.CLASS, callee)})
        return self._parameters[callee, number]

    def _of_parameter(self, parameter: Span) -> Type:
        named = declared_by(parameter.first, is_parameter=True)
        if named:
            return OTHER if named[0].levels else self._types.of_variable(named[0])
        return OTHER if parameter.holds("*") else self._types.of_specifiers(parameter)

    def _assigned(self, sign: Token, last: Token) -> Type:
        first = self._syntax.statements.start(sign)
        for token in first.until(sign).outermost():
            first = token.next if token.text == ":" else first
        target = first.until(sign)
        if last.is_word and (last.previous.text in MEMBER_ACCESS or not target.holds("(")):
            type_ = self._types.of_name(last)
        elif (method := last.partner.previous).text in _ELEMENT_GETTERS and method.follows("."):
            type_ = self._types.of_name(method.previous.previous).deeper(-1)
        else:
            type_ = self._types.of_expression(target)
        return type_.deeper(-len(first.until(first.skip_over(("*",)))))


def _before_subscripts(token: Token) -> tuple[Token, int]:
    count = 0
    while token.text == "]":
        token, count = token.partner.previous, count + 1
    return token, count
