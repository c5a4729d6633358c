"""Declarations of variables, parameters, members and type names, and which of them a name refers to."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from .calls import ends_an_operand, start_of_name
from .outline import Class
from .statements import Statements
from .tokens import Span, Stream, Token, is_word
from .words import (
    ATTRIBUTES,
    BEFORE_EXPRESSION,
    CLASS_KEYS,
    CONTROL,
    FUNDAMENTAL_TYPES,
    MEMBER_ACCESS,
    POINTER_MARKS,
    QUALIFIERS,
    SPECIFIERS,
    words,
)

_AFTER_A_NAME = words("= ; , ) [ { ( : > }") | ATTRIBUTES | {""}
_BEFORE_A_NAME = words("> } ) { ...")
_ONLY_BEFORE_A_VALUE = words("= += -= + - / % [ . -> return")
_NO_DECLARATION = (BEFORE_EXPRESSION - {"decltype"}) | words("using namespace template operator")
_LABELS = words("public private protected default case")
_KEYS = CLASS_KEYS | {"enum"}


@dataclass(eq=False)
class Variable:
    """`specifiers` are what the declarators of one declaration share. `marks` are its own `*` and `&`."""

    name: Token
    specifiers: Span
    marks: list[str]

    @property
    def type(self) -> list[str]:
        return type_words(self.specifiers)

    @property
    def type_name(self) -> str:
        """The last word of the type, outside its template arguments."""
        return type_name(self.specifiers).text

    @property
    def is_alias(self) -> bool:
        return "typedef" in self.specifiers.texts or self.name.previous.text == "using"

    @property
    def is_template_type(self) -> bool:
        """Whether it is the `T` of `template <class T>`."""
        return self.specifiers.texts in (["class"], ["typename"])

    @property
    def is_pointer(self) -> bool:
        return "*" in self.marks

    @property
    def is_reference(self) -> bool:
        return "&" in self.marks or "&&" in self.marks

    @property
    def levels(self) -> int:
        """How many subscripts or `*` lead to a value of its type."""
        return self.dimensions + self.marks.count("*")

    @property
    def dimensions(self) -> int:
        count, token = 0, self.name.next
        while token.text == "[":
            count, token = count + 1, token.skip()
        return count

    @property
    def after_declarator(self) -> Token:
        """The `=`, bracket, comma or semicolon that follows the name, its extents and its attributes."""
        token = self.name.next
        while token.text == "[" or token.text in ATTRIBUTES:
            token = token.skip() if token.text == "[" else token.next.skip()
        return token

    @property
    def value(self) -> Span:
        """What it is initialised with, without the `=` or the brackets."""
        token = self.after_declarator
        if token.text != "=":
            return token.inside if token.text in ("(", "{") else token.until(token)
        return token.next.until(end_of_item(token))


def _type_tokens(specifiers: Span) -> Iterator[Token]:
    for token in specifiers.outermost():
        is_attribute = token.text in ATTRIBUTES or token.previous.text in ATTRIBUTES or token.text == "["
        if token.text not in SPECIFIERS and not is_attribute and not token.is_string:
            yield token


def type_words(specifiers: Span) -> list[str]:
    """The tokens that name a type, without qualifiers, storage classes and attributes."""
    return [token.text for token in _type_tokens(specifiers)]


def type_span(specifiers: Span) -> Span:
    """The name of the type as it can be written elsewhere, with any `typename`."""
    name = type_name(specifiers)
    if name.text == "decltype":
        return name.through(name.next.partner)
    first = start_of_name(name)
    first = first.previous if first.previous.text == "typename" else first
    return first.through(name.next.closing_angle or name)


def data_members(class_: Class) -> list[Variable]:
    variables = (variable for declaration in class_.others for variable in declared_by(declaration.first))
    return [each for each in variables if not each.is_alias and not each.specifiers.holds("static", "friend")]


def type_name(specifiers: Span) -> Token:
    name, depth = Token(specifiers.stream, 0), 0
    for token in _type_tokens(specifiers):
        depth += (token.text == "<") - (token.text == ">")
        if token.is_word and not depth:
            name = token
    return name


def declared_by(first: Token, *, is_parameter: bool = False) -> list[Variable]:
    """What the declaration that begins at a token introduces; nothing if that is an expression."""
    if first.text == "using" and first.next.next.text == "=":
        target = first.next.next.next.until(end_of_item(first))
        return [Variable(first.next, target, [text for text in target.texts[-2:] if text in POINTER_MARKS])]
    name, marks = _first_declarator(first)
    specifiers = first.until(marks[0] if marks else name)
    if not name or not type_words(specifiers) or name.previous.text == "::":
        return []
    variables = [Variable(name, specifiers, [mark.text for mark in marks])]
    while not is_parameter and (comma := end_of_item(name)).text == ",":
        name = comma.next.skip_over(POINTER_MARKS | QUALIFIERS)
        if not name.is_word:
            break
        own_marks = [text for text in comma.until(name).texts if text in POINTER_MARKS]
        variables.append(Variable(name, specifiers, own_marks))
    return variables


def _first_declarator(token: Token) -> tuple[Token, list[Token]]:
    name = nothing = Token(token.stream, 0)
    marks: list[Token] = []
    has_key = False
    while token.text not in _NO_DECLARATION:
        text = token.text
        if text in ATTRIBUTES or text == "decltype":
            token = token.next
        elif is_word(text):
            has_key = has_key or text in _KEYS
            is_keyword = text in FUNDAMENTAL_TYPES or (text in SPECIFIERS and text not in QUALIFIERS)
            name = nothing if is_keyword else name if text in QUALIFIERS else token
        elif text in POINTER_MARKS:
            name = nothing
            marks.append(token)
        elif text == "<" and not marks and token.closing_angle:
            name, token = nothing, token.closing_angle
        elif text == "{" and has_key and not {token.previous.text, name.previous.text}.isdisjoint(_KEYS):
            name, has_key = nothing, False
        elif text not in ("::", "...") and not token.is_string and not token.begins("[", "["):
            return (name if text in _AFTER_A_NAME else nothing), marks
        token = token.skip()
    return nothing, marks


def parameter_type(parameter: Span) -> list[str]:
    """A parameter's type, spelled alike however it is written: `T const& a = b` is `const T &`."""
    parameter = next(iter(parameter.split("=")), parameter)
    names = {variable.name for variable in declared_by(parameter.first, is_parameter=True)}
    tokens = [token for token in parameter if token not in names and not _is_name_in_parentheses(token)]
    texts = [
        token.text for token in tokens if token.text not in SPECIFIERS or token.text in ("const", "volatile")
    ]
    marks = [index for index, text in enumerate(texts) if text in POINTER_MARKS or text == "["]
    first_mark = next((index for index in marks if ">" not in texts[index:]), None)
    base = [text for text in texts[:first_mark] if text not in QUALIFIERS]
    if first_mark is None:
        return base
    rest = texts[first_mark:]
    rest = ["*"] if rest[0] == "[" and rest.count("[") == 1 else rest
    while rest[-1] in QUALIFIERS:
        rest.pop()
    return [*sorted(QUALIFIERS.intersection(texts[:first_mark])), *base, *rest]


def _is_name_in_parentheses(token: Token) -> bool:
    """As in `float (&row)[3]` and `int (*choose)(int)`."""
    mark = token.previous
    return token.is_word and mark.text in POINTER_MARKS and mark.follows("(") and token.next.text == ")"


def end_of_item(token: Token) -> Token:
    while token.text not in ("", ",", ";", ")", "]", "}"):
        is_template = token.text == "<" and token.previous.is_word and token.closing_angle
        token = token.closing_angle.next if is_template else token.skip() or Token(token.stream, 0)
    return token


class Variables:
    """Reads the declarations of a name when that name is first asked for."""

    def __init__(self, stream: Stream, statements: Statements) -> None:
        self._stream, self._statements = stream, statements
        self._read_statements: set[int] = set()
        self._by_name_token: dict[int, Variable] = {}
        self._by_specifier: dict[int, list[Variable]] = {}
        self._uses: dict[Variable, list[Token]] = {}
        self._declarations: dict[str, list[Variable]] = {}
        self._meanings: dict[int, Variable] = {}

    def named(self, name: str) -> list[Variable]:
        if name not in self._declarations:
            self._resolve(name)
        return self._declarations[name]

    def meant_by(self, token: Token) -> Variable | None:
        """The variable that a name declares or refers to. A name after `.`, `->` or `::` has none."""
        return self._meanings.get(token.index) if token.is_word and self.named(token.text) else None

    def declared_at(self, token: Token) -> Variable | None:
        if not _may_be_declared_at(token):
            return None
        self._read_around(token)
        return self._by_name_token.get(token.index)

    def of_type(self, type_token: Token) -> list[Variable]:
        """The variables that are declared with this very token as the name of their type."""
        variables = self.declared_with(type_token)
        return variables if variables and type_name(variables[0].specifiers) == type_token else []

    def declared_with(self, specifier: Token) -> list[Variable]:
        """The variables among whose specifiers a token stands."""
        self._read_around(specifier)
        return self._by_specifier.get(specifier.index, [])

    def uses(self, variable: Variable) -> list[Token]:
        self.named(variable.name.text)
        return self._uses.get(variable, [])

    def fields_used(self, type_token: Token) -> Iterator[Token]:
        """The name after `.` or `->`, in each use of a variable that is declared with this token."""
        for variable in self.of_type(type_token):
            for use in self.uses(variable):
                access = use.next.skip() if use.next.text == "[" else use.next
                if access.text in (".", "->") and access.next.is_word:
                    yield access.next

    def _read_around(self, token: Token) -> None:
        first = self._statements.start(token)
        if first.index not in self._read_statements:
            self._read_statements.add(first.index)
            by_specifiers: dict[Span, list[Variable]] = {}
            for variable in self._read(first):
                self._by_name_token[variable.name.index] = variable
                by_specifiers.setdefault(variable.specifiers, []).append(variable)
            for specifiers, variables in by_specifiers.items():
                self._by_specifier |= {token.index: variables for token in specifiers.outermost()}

    def _read(self, first: Token) -> Iterator[Variable]:
        opening = first.previous
        if opening.text == "(" and opening.previous.text not in CONTROL:
            for item in opening.inside.split():
                yield from filter(_is_no_product, declared_by(item.first, is_parameter=True))
        elif opening.text == "(":
            yield from (each for each in declared_by(first) if not each.marks or each.name.next.text != ")")
        elif opening.text == "{" and self._enumeration(opening):
            yield from (Variable(item.first, first.until(first), []) for item in opening.inside.split())
        elif opening.text != "[":
            yield from self._read_statement(first)

    def _read_statement(self, first: Token) -> Iterator[Variable]:
        if first.previous.text == "}":  # The declarators of `struct {...} a, b;`
            key = self._statements.start(first.previous.partner)
            first = key if key.skip_over(SPECIFIERS - _KEYS).text in _KEYS and first.is_word else first
        while first.text in _LABELS:
            while first.text not in ("", ":", ";"):
                first = first.next
            first = first.next
        while first.begins("template", "<") and first.next.closing_angle:
            for item in first.next.inside.split():
                if item.first.text in ("class", "typename") and len(item) > 1 and "::" not in item.texts[:3]:
                    yield Variable(item.first.next.skip_over(("...",)), item.first.until(item.first.next), [])
                else:
                    yield from declared_by(item.first, is_parameter=True)
            first = first.next.closing_angle.next
        found = declared_by(first)
        if found and end_of_item(found[-1].name).text != "}":  # `{a * b}` is a list of values.
            yield from found

    def _enumeration(self, brace: Token) -> Token | None:
        """The `enum` that a brace belongs to."""
        first = self._statements.start(brace).skip_over({"typedef", "public", "private", "protected", ":"})
        return first if first.text == "enum" and brace.previous.text != ")" else None

    def _resolve(self, name: str) -> None:
        tokens = [Token(self._stream, index) for index in self._stream.positions(name)]
        declared = self._declarations[name] = [each for token in tokens if (each := self.declared_at(token))]
        waiting = sorted(((*self._sight(each), each) for each in declared), key=lambda one: (-one[0], one[1]))
        self._meanings.update((each.name.index, each) for each in declared)
        in_sight: list[tuple[int, int, Variable]] = []
        for token in tokens:
            while waiting and waiting[-1][0] <= token.index:
                in_sight.append(waiting.pop())
            while in_sight and in_sight[-1][1] < token.index:
                in_sight.pop()
            if in_sight and token.index not in self._meanings and token.previous.text not in MEMBER_ACCESS:
                self._meanings[token.index] = in_sight[-1][2]
                self._uses.setdefault(in_sight[-1][2], []).append(token)

    def _sight(self, variable: Variable) -> tuple[int, int]:
        """The first and the last index at which a name can be seen."""
        name = variable.name
        opening = name.enclosing
        if opening.text == "(":
            is_control = opening.previous.text in CONTROL
            last = self._statements.end(opening.previous) if is_control else _end_of_declaration(opening)
            return name.index, last.index
        first = self._statements.start(name).skip_over(_LABELS | {":"})
        if first.text == "template" and name in first.next.inside:
            return name.index, _end_of_declaration(first.next.closing_angle).index
        if (
            not variable.specifiers
            and (key := self._enumeration(opening))
            and key.next.text not in CLASS_KEYS
        ):
            opening = opening.enclosing
        ends_of_runs = self._stream.positions("")
        last_index = opening.partner.index or ends_of_runs[bisect_right(ends_of_runs, name.index)]
        return opening.index if self._is_class(opening) else name.index, last_index

    def _is_class(self, brace: Token) -> bool:
        first = self._statements.start(brace).skip_over(_LABELS | {":", "typedef"})
        first = first.next.closing_angle.next if first.text == "template" else first
        return first.text in CLASS_KEYS and brace.previous.text != ")"


def _may_be_declared_at(name: Token) -> bool:
    """Its neighbours tell most uses from declarations, which is quicker than reading the statement."""
    if name.next.text not in _AFTER_A_NAME:
        return False
    before = name.previous.back_over(POINTER_MARKS)
    if before.text == ",":  # In a call, an argument. A parameter would have its type before it.
        opening = name.enclosing
        return opening.text != "(" or opening.previous.text in CONTROL
    if before.is_word:
        return before.text not in BEFORE_EXPRESSION and before.previous.text not in _ONLY_BEFORE_A_VALUE
    return before.text in _BEFORE_A_NAME


def _is_no_product(parameter: Variable) -> bool:
    """Tells the parameter of `f(T* p)` from the argument of `f(a * b)`."""
    if not parameter.marks or len(parameter.specifiers) > 1:
        return True
    word, opening = parameter.specifiers.first.text, parameter.name.enclosing
    is_type = word in FUNDAMENTAL_TYPES or word.endswith("_t") or word == "auto"
    before = opening.previous.previous
    return (
        is_type or opening.skip().text in ("{", "const", ":") or (before.is_word and ends_an_operand(before))
    )


def _end_of_declaration(token: Token) -> Token:
    """The end of the body, or else of the head, that goes on after a list of parameters."""
    has_initialisers = False
    while (following := token.skip()).text not in ("", ";", ")", "]", "}"):
        if following.text == "," and not has_initialisers and token.text == "(":
            break
        has_initialisers = has_initialisers or (following.text == ":" and token.text in ("(", "noexcept"))
        if following.text == "{" and not (has_initialisers and (token.is_word or token.text == ">")):
            return following.partner
        token = following
    return token.partner or token
