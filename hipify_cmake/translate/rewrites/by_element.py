"""Tells whether an operator on two vectors applies its own symbol to each pair of elements, as HIP's does."""

from dataclasses import dataclass

from ..syntax import Span


@dataclass(frozen=True)
class Operator:
    """`a` and `b` are the names of its parameters."""

    symbol: str
    vector: str
    a: str
    b: str

    @property
    def elements(self) -> str:
        return "xyzw"[: int(self.vector[-1])]

    def pair(self, element: str) -> str:
        return f"{self.a}.{element}{self.symbol[0]}{self.b}.{element}"

    @property
    def wholes(self) -> set[str]:
        """The spellings of the result as one value."""
        pairs = ",".join(map(self.pair, self.elements))
        makers = ("", self.vector, f"make_{self.vector}")
        return {f"{maker}{left}{pairs}{right}" for maker in makers for left, right in ("()", "{}")}


def works_by_element(operator: Operator, body: Span, may_delegate: bool) -> bool:
    """`may_delegate` says that the plain operator works by element, so that `a = a + b` does too."""
    statements = ["".join(part.texts) for statement in body.split(";") for part in statement.split()]
    if operator.symbol.endswith("="):
        return _changes_in_place(operator, statements, may_delegate)
    if len(statements) < 2:
        return any(statements == [f"return{whole}"] for whole in operator.wholes)
    *steps, last = statements
    result, vector = last.removeprefix("return"), operator.vector
    by_element = [vector + result, *(f"{result}.{each}={operator.pair(each)}" for each in operator.elements)]
    at_once = (f"{type_}{result}{sign}" for type_ in (vector, "auto") for sign in ("=", ""))
    made = {start + whole for start in at_once for whole in operator.wholes}
    return last != result and (
        steps == by_element or (len(steps) == 1 and steps[0].removeprefix("const") in made)
    )


def _changes_in_place(operator: Operator, statements: list[str], may_delegate: bool) -> bool:
    a, b, symbol = operator.a, operator.b, operator.symbol
    steps = statements[:-1] if statements[-1:] == [f"return{a}"] else statements
    values = operator.wholes | ({f"{a}{symbol[0]}{b}"} if may_delegate else set())
    if len(steps) == 1 and steps[0].removeprefix("return") in {f"{a}={value}" for value in values}:
        return True
    return len(steps) == len(operator.elements) and all(
        step in (f"{a}.{each}{symbol}{b}.{each}", f"{a}.{each}={operator.pair(each)}")
        for step, each in zip(steps, operator.elements, strict=True)
    )
