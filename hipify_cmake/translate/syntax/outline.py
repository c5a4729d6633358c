"""The namespaces, classes and functions of a file. The bodies of functions are stepped over."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from .calls import name_before, qualifier_of, start_of_name
from .tokens import Span, Token
from .words import (
    ASSIGNMENTS,
    ATTRIBUTES,
    BEFORE_EXPRESSION,
    CLASS_KEYS,
    FUNDAMENTAL_TYPES,
    SPACE_KEYWORDS,
    SPECIFIERS,
    UNEVALUATED,
    words,
)

_LABELS = words("public private protected")
_NOT_A_FUNCTION = BEFORE_EXPRESSION | ATTRIBUTES | UNEVALUATED | FUNDAMENTAL_TYPES | SPECIFIERS
_AFTER_PARAMETERS = words("{ ( ; : = -> , const noexcept override final try")
_ONLY_IN_EXPRESSIONS = ASSIGNMENTS | words("return else case ? . throw")
_LANDMARKS = (
    words("( [ { } ; < : template operator namespace extern typedef using")
    | _LABELS
    | CLASS_KEYS
    | _ONLY_IN_EXPRESSIONS
    | {""}
)
_LONGEST_OPERATOR_NAME = 16


@dataclass(eq=False)
class Scope:
    """A namespace or a class; the file itself and `extern "C" {}` are namespaces without a name."""

    name: str
    body: Span
    outer: Scope | None
    # The lists of template parameters that stand before it.
    templates: list[Span] = field(default_factory=list)
    # Its declarations that are no function, class or namespace.
    others: list[Span] = field(default_factory=list)
    is_global: bool = False
    is_in_template: bool = False


@dataclass(eq=False)
class Class(Scope):
    has_bases: bool = False


@dataclass(eq=False)
class Function:
    """A declaration, a definition or a lambda.

    `head` runs from the first token to the body or the semicolon. `specifiers` are what stands between the
    lists of template parameters and the qualified name: attributes, and the return type.
    """

    name: Token
    full_name: str
    head: Span
    templates: list[Span]
    specifiers: Span
    parameters: Token
    body: Token
    scope: Scope
    is_instantiation: bool = False

    @property
    def is_lambda(self) -> bool:
        return self.name.text == "["

    @property
    def is_in_template(self) -> bool:
        return any(self.templates) or self.scope.is_in_template

    @property
    def owner(self) -> str:
        """The name of its class or namespace."""
        name = self.name.previous if self.name.previous.text == "~" else self.name
        scope = self.scope
        if isinstance(scope, Class) and scope.outer and "friend" in self.specifiers.texts:
            scope = scope.outer
        return qualifier_of(name).text or scope.name

    @property
    def parameter_list(self) -> list[Span]:
        parameters = self.parameters.inside
        return [] if parameters.texts == ["void"] else parameters.split()

    @property
    def qualified_name(self) -> Span:
        start = start_of_name(self.name.previous if self.name.previous.text == "~" else self.name)
        return start.until(self.parameters)

    @property
    def return_type(self) -> Span:
        """The tokens that hold it, among others. It is empty for a lambda that names none."""
        if self.name.text == "operator" and self.name.next.is_word:
            return self.name.next.until(self.parameters)
        after_name = self.parameters.through(self.head.last) if self.parameters else self.head
        arrow = next((token for token in after_name.outermost() if token.text == "->"), None)
        if arrow:
            return arrow.next.through(self.head.last)
        return self.name.until(self.name) if self.is_lambda else self.specifiers

    @property
    def tail(self) -> Span:
        """What follows the parameters: qualifiers, a trailing return type, a constructor's initialisers."""
        return self.parameters.skip().through(self.head.last)


class Outline:
    def __init__(self, outermost: Iterable[Scope]) -> None:
        self.functions: list[Function] = []
        self.scopes = list(outermost)
        # What each brace opens, by the brace's index.
        self.opened_by: dict[int, Scope | Function] = {}
        for scope in self.scopes:  # Reading one adds those inside it to the list.
            token = scope.body.first
            while token and token in scope.body:
                token = self._read_declaration(token, scope)
        self.functions.sort(key=lambda function: function.name.index)

    def _read_declaration(self, first: Token, scope: Scope) -> Token:
        """Returns the first token of the next one."""
        if first.text in (";", "}", ":") or first.text in _LABELS:
            return first.next
        if first.text.isupper() and first.next.text == "(" and first.text != scope.name:
            after = first.next.skip()
            if after.text not in _AFTER_PARAMETERS and not _lacks_a_return_type(after, scope):
                return after  # The macro stands for whole declarations.
        head = _Head(first, scope)
        stop = head.read()
        while stop.text == "{" and not head.parameters:
            if head.is_namespace:
                self._open(stop, _namespace(stop, scope))
                return stop.skip()
            if head.class_key and not head.is_assigned:
                self._open(stop, _class(head, stop, scope))
            elif not stop.partner or head.token == first:
                return stop.skip()
            head.class_key, head.token = head.nothing, stop.skip()
            stop = head.read()
        if function := head.function(stop):
            self.functions.append(function)
            if function.body:
                self.opened_by[stop.index] = function
        else:
            scope.others.append(first.until(stop))
        return stop.skip()

    def _open(self, brace: Token, scope: Scope) -> None:
        self.scopes.append(scope)
        self.opened_by[brace.index] = scope


class _Head:
    """Reads a declaration up to a brace or its semicolon."""

    def __init__(self, first: Token, scope: Scope) -> None:
        self.first = self.token = self.after_templates = first
        self.scope = scope
        self.nothing = self.name = self.parameters = self.class_key = self.colon = Token(first.stream, 0)
        self.templates: list[Span] = []
        self.is_namespace = self.is_assigned = self.is_instantiation = self._is_settled = False

    def read(self) -> Token:
        token = self.token
        while (text := token.text) and text != ";" and text != "}":
            if text == "{" and not self._initialises_a_member(token):
                break
            if text in _LABELS and token.next.text == ":":  # A macro without a semicolon came before.
                return token
            token = _next_landmark(token.skip() if self.is_assigned else self._step(token))
        self.token = token
        return token

    def _step(self, token: Token) -> Token:
        text = token.text
        if text == "(":
            self._consider_parameters(token)
        elif text == "<" and token.previous.is_word:
            return (token.closing_angle or token).next
        elif text == "template" and not self.parameters:
            return self._read_template(token)
        elif text == "operator" and not self._is_settled:
            return self._read_operator(token)
        elif text in CLASS_KEYS and not self.parameters and token.previous.text != "enum":
            self.class_key = token
        elif text == "namespace" or (text == "extern" and token.next.next.text == "{"):
            self.is_namespace, self.parameters = True, self.nothing
        elif text == ":":
            self.colon, self._is_settled = self.colon or token, True
        elif text in ("typedef", "using"):
            self._is_settled = True
        elif text == "=" or (text in _ONLY_IN_EXPRESSIONS and not self.parameters):
            self.is_assigned = True
        return token.skip()

    def _initialises_a_member(self, brace: Token) -> bool:
        before = brace.previous
        return bool(self.parameters and self.colon) and (before.is_word or before.text == ">")

    def _read_template(self, keyword: Token) -> Token:
        if closing := keyword.next.closing_angle:
            self.templates.append(keyword.next.inside)
        elif keyword.previous.text == "::":
            return keyword.next
        else:
            self.is_instantiation = True
        self.after_templates = (closing or keyword).next
        return self.after_templates

    def _read_operator(self, keyword: Token) -> Token:
        token = keyword.next.skip() if keyword.next.text == "(" else keyword.next
        for _ in range(_LONGEST_OPERATOR_NAME):
            if token.text == "(" and token.partner:
                self.name, self.parameters, self._is_settled = keyword, token, True
                return token.skip()
            if token.text in (";", "{", "}"):
                break
            token = token.next
        return keyword.next

    def _consider_parameters(self, opening: Token) -> None:
        name = opening.previous.back_over(SPACE_KEYWORDS)
        name = name_before(name.next)
        if self._is_settled or not name.is_word or name.text in _NOT_A_FUNCTION or not opening.partner:
            return
        is_macro = name.text.isupper() or name.text.endswith("__")
        if is_macro and self.class_key and name.previous == self.class_key:
            return
        # A name in capitals may be a macro for an attribute, with the function's name still to come.
        if not (self.parameters and is_macro):
            self.name, self.parameters, self._is_settled = name, opening, not is_macro

    def function(self, stop: Token) -> Function | None:
        if not self.parameters:
            return None
        name = self.name
        start = start_of_name(name.previous if name.previous.text == "~" else name)
        specifiers = self.after_templates.until(start)
        body = stop if stop.text == "{" else self.nothing
        is_defaulted = stop.follows("=", "default")
        if not (specifiers or body or is_defaulted or isinstance(self.scope, Class)):
            return None
        full_name = "~" * (name.previous.text == "~") + name.text
        if name.text == "operator":
            full_name = "".join(t for t in name.until(self.parameters).texts if t not in SPACE_KEYWORDS)
        head = self.first.until(stop)
        return Function(
            name,
            full_name,
            head,
            self.templates,
            specifiers,
            self.parameters,
            body,
            self.scope,
            self.is_instantiation,
        )


def _next_landmark(token: Token) -> Token:
    """Steps over the names and signs that tell nothing of a declaration's shape."""
    texts, index = token.stream.texts, token.index
    while texts[index] not in _LANDMARKS:
        index += 1
    return token if index == token.index else Token(token.stream, index)


def _lacks_a_return_type(name: Token, scope: Scope) -> bool:
    """As `f` would without the macro in `EXPORTED(int) f()`."""
    is_plain = name.is_word and not name.text.isupper() and name.text not in _NOT_A_FUNCTION
    return is_plain and name.next.text == "(" and name.text != scope.name


def _namespace(brace: Token, outer: Scope) -> Scope:
    if brace.previous.is_string:
        return Scope(outer.name, _body(brace, outer), outer, is_global=outer.is_global)
    return Scope(brace.previous.text, _body(brace, outer), outer)


def _class(head: _Head, brace: Token, outer: Scope) -> Class:
    name = name_before((head.colon or brace).previous.back_over(("final",)).next)
    return Class(
        name.text if name.is_word and name != head.class_key else "",
        _body(brace, outer),
        outer,
        head.templates,
        is_in_template=any(head.templates) or outer.is_in_template,
        has_bases=bool(head.colon),
    )


def _body(brace: Token, outer: Scope) -> Span:
    """A macro may close what the file opens, and the scope then runs to the end of the outer one."""
    return brace.inside if brace.partner else brace.next.through(outer.body.last)
