"""What lies around a token: the innermost function, lambda, class or namespace."""

from collections.abc import Callable

from .calls import ends_an_operand
from .outline import Class, Function, Outline, Scope
from .statements import Statements
from .tokens import Token
from .words import CLASS_KEYS, CONTROL, OPENING

_LONGEST_LAMBDA_HEAD = 40
_NOT_IN_A_LAMBDA_HEAD = OPENING | {"", ";", "}", "=", "else", "do", "return"} | CONTROL


class InnermostBracket:
    """Finds the innermost bracket of some kind around a token. Each bracket is tested once."""

    def __init__(self, is_wanted: Callable[[Token], bool]) -> None:
        self._is_wanted = is_wanted
        self._found: dict[Token, Token] = {}

    def around(self, token: Token) -> Token:
        passed, bracket = [], token.enclosing
        while bracket and bracket not in self._found and not self._is_wanted(bracket):
            passed.append(bracket)
            bracket = bracket.enclosing
        found = self._found.get(bracket, bracket)
        self._found |= dict.fromkeys(passed, found)
        return found


class Surroundings:
    """Lambdas and local classes, which the outline steps over, are read when a token in them is asked for."""

    def __init__(self, outline: Outline, statements: Statements) -> None:
        self._file, self._statements = outline.scopes[0], statements
        self._opened_by = dict(outline.opened_by)
        self._owners: dict[int, Scope | Function | None] = {0: None}
        self._around_lambdas: dict[Function, Function | None] = {}

    def owner(self, token: Token) -> Scope | Function | None:
        """None at the level of the file, or of a macro's body."""
        return self.inside(token.enclosing)

    def inside(self, bracket: Token) -> Scope | Function | None:
        unknown = []
        while bracket.index not in self._owners:
            unknown.append(bracket)
            bracket = bracket.enclosing
        owner = self._owners[bracket.index]
        for bracket in reversed(unknown):
            if bracket.text == "{":
                owner = self._opened_by.get(bracket.index) or self._local(bracket, owner) or owner
            self._owners[bracket.index] = owner
        return owner

    def around_lambda(self, function: Function) -> Function | None:
        """The named function that holds a lambda, through any other lambdas."""
        return self._around_lambdas.get(function)

    def _local(self, brace: Token, outer: Scope | Function | None) -> Scope | Function | None:
        scope = outer.scope if isinstance(outer, Function) else outer or self._file
        if captures := _captures_before(brace):
            function = _lambda(captures, brace, scope)
            if isinstance(outer, Function):
                self._around_lambdas[function] = self.around_lambda(outer) if outer.is_lambda else outer
            return function
        if (
            isinstance(outer, Function)
            and brace.previous.text not in (")", "=", ",", "{", "(")
            and brace.partner
        ):
            first = self._statements.start(brace).skip_over(("typedef", "static", "const", "__shared__"))
            if first.text in CLASS_KEYS:
                local = Scope("", first.through(brace.partner), scope, is_in_template=outer.is_in_template)
                self._opened_by |= Outline([local]).opened_by
                found = self._opened_by.get(brace.index)
                return found if isinstance(found, Class) else None
        return None


def _captures_before(brace: Token) -> Token | None:
    """The `[` that begins the lambda whose body this is."""
    token = brace.previous
    for _ in range(_LONGEST_LAMBDA_HEAD):
        if token.text in _NOT_IN_A_LAMBDA_HEAD or (token.text == "," and token.next == brace):
            break
        if token.text == "]" and token.partner.next.text != "[":
            before = token.partner.previous
            return None if ends_an_operand(before) or before.text == ">" else token.partner
        token = (token.partner if token.text in (")", "]") else token).previous
    return None


def _lambda(captures: Token, brace: Token, scope: Scope) -> Function:
    head = captures.until(brace)
    parameters = next((token for token in head.outermost() if token.text == "("), Token(brace.stream, 0))
    return Function(
        captures, "", head, [], captures.skip().until(parameters or brace), parameters, brace, scope
    )
