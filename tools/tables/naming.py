"""Guesses at a CUDA name's equivalent, by the family's naming rules."""

import re
from collections.abc import Iterable, Iterator


class Naming:
    """A rule is a regex, a replacement and optionally a style: lower, snake or loose."""

    def __init__(self, rules: list[list[str]], rocm_names: Iterable[str]) -> None:
        self.rules = [(re.compile(rule[0]), rule[1], "".join(rule[2:])) for rule in rules]
        self.loosely: dict[str, list[str]] = {}
        for name in sorted(rocm_names):
            self.loosely.setdefault(_loose(name), []).append(name)

    def candidates(self, name: str) -> Iterator[str]:
        for pattern, replacement, style in self.rules:
            if match := pattern.fullmatch(name):
                guess = match.expand(replacement)
                if style == "loose":
                    yield from self.loosely.get(_loose(guess), [])
                elif style == "snake":
                    yield re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", guess).lower()
                else:
                    yield guess.lower() if style == "lower" else guess


def _loose(name: str) -> str:
    return name.replace("_", "").lower()
