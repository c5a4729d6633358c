"""Cuts PTX into instructions, labels and braces."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .expansion import Text

NAME = r"%\d+|%?[A-Za-z_$][\w$]*"
LABEL = ":"
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_ITEM = re.compile(rf"(?P<brace>[{{}}])|(?P<label>{NAME})\s*:(?!:)|[^;\s][^;]*")
_INSTRUCTION = re.compile(
    rf"(?:@\s*(?P<guard>!?\s*(?:{NAME}))\s*)?(?P<name>[.\w:]*(?:\s+\.[A-Za-z][.\w:]*)*)(?P<operands>.*)",
    re.DOTALL,
)


@dataclass(frozen=True)
class Instruction:
    """`name` has the modifiers too. A brace is its own name, and a label is the operand of `LABEL`."""

    name: str
    offset: int
    operands: list[str] = field(default_factory=list)
    guard: str = ""


def instructions(text: Text) -> Iterator[Instruction]:
    # Each replacement keeps the length. `%=` only makes a name unique, as all names here are.
    ptx = _COMMENT.sub(lambda found: " " * len(found[0]), text.characters)
    for item in _ITEM.finditer(ptx.replace("%%", " %").replace("%=", "__")):
        offset = text.offsets[item.start()]
        if item["brace"]:
            yield Instruction(item[0], offset)
        elif item["label"]:
            yield Instruction(LABEL, offset, [item["label"]])
        else:
            parts = _INSTRUCTION.fullmatch(item[0])
            assert parts
            name = "".join(parts["name"].split()) or item[0].split()[0]
            yield Instruction(name, offset, split(parts["operands"]), parts["guard"] or "")


def split(text: str) -> list[str]:
    """At the commas outside brackets."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer(r"[][(){},]", text):
        depth += (mark[0] in "[({") - (mark[0] in "])}")
        if mark[0] == "," and not depth:
            parts.append(text[start : mark.start()].strip())
            start = mark.end()
    return [*parts, text[start:].strip()] if text.strip() else []
