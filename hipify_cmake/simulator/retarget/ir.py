"""LLVM IR as text, in the regular form in which LLVM's tools print it."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

NAME = r'(?:"[^"]*"|[-\w.$]+)'
GLOBAL = re.compile(f"@{NAME}")
_PUNCTUATION = re.compile(r'"[^"]*"|[][(){}<>,]')
_SIMPLE_TYPE = re.compile(rf"%{NAME}|ptr addrspace\(\d+\)|\w+")
_CALL = re.compile(rf"\s*(?:(%{NAME}) = )?(?:\w+ )?call (.*?) ([@%]{NAME})\(")
_TYPE_AT_END = re.compile(rf"(<\{{.*\}}>|\{{.*\}}|\[.*\]|<.*>|%{NAME}|ptr addrspace\(\d+\)|\w+)$")
_ATTRIBUTES = re.compile(
    r"(?:(?:noundef|nonnull|inreg|immarg|signext|zeroext|noalias|nocapture|nofree|readonly|writeonly|readnone"
    r"|writable|returned|dead_on_\w+|align \d+|initializes\(.*?\)\)"
    r"|(?:range|nofpclass|captures|dereferenceable\w*)\([^)]*\)) ?)*"
)


def closing(text: str, start: int) -> int:
    """The index of the bracket that closes the one at `start`."""
    depth = 0
    for mark in _PUNCTUATION.finditer(text, start):
        depth += (mark[0] in "([{<") - (mark[0] in ")]}>")
        if not depth:
            return mark.start()
    raise ValueError(f"a bracket is not closed in: {text}")


def split(text: str) -> list[str]:
    """The parts between the commas that are outside of brackets."""
    parts, depth, start = [], 0, 0
    for mark in _PUNCTUATION.finditer(text):
        depth += (mark[0] in "([{<") - (mark[0] in ")]}>")
        if mark[0] == "," and not depth:
            parts.append(text[start : mark.start()].strip())
            start = mark.end()
    return [*parts, text[start:].strip()] if text.strip() else []


def string_constant(text: str) -> str:
    """The type and value of a C string."""
    data = text.encode("latin-1", "replace") + b"\0"
    return f'[{len(data)} x i8] c"' + "".join(f"\\{byte:02X}" for byte in data) + '"'


@dataclass(frozen=True)
class Operand:
    type: str
    value: str

    @staticmethod
    def parse(text: str) -> Operand:
        simple = _SIMPLE_TYPE.match(text)
        end = simple.end() if simple else closing(text, 0) + 1
        return Operand(text[:end], _ATTRIBUTES.sub("", text[end + 1 :], count=1))

    def __str__(self) -> str:
        return f"{self.type} {self.value}"


@dataclass(frozen=True)
class Call:
    assignment: str  # "%name = ", or empty
    type: str
    callee: str
    arguments: list[Operand]

    @staticmethod
    def parse(line: str) -> Call | None:
        found = _CALL.match(line)
        if not found or " asm " in found[2]:
            return None
        result = _TYPE_AT_END.search(found[2])
        arguments = split(line[found.end() : closing(line, found.end() - 1)])
        return Call(
            f"{found[1]} = " if found[1] else "",
            result[0] if result else "",
            found[3],
            [Operand.parse(argument) for argument in arguments],
        )

    def __str__(self) -> str:
        return f"  {self.assignment}call {self.type} {self.callee}({', '.join(map(str, self.arguments))})"


def callee_of(line: str) -> str:
    """The function or the pointer that a line calls, or nothing."""
    found = _CALL.match(line) if "call " in line else None
    return found[3] if found and " asm " not in found[2] else ""


@dataclass
class Function:
    head: str
    lines: list[str]

    def __post_init__(self) -> None:
        found = GLOBAL.search(self.head)
        assert found, self.head
        self.name = found[0]
        self.is_kernel = " amdgpu_kernel " in self.head

    def parameters(self) -> list[str]:
        start = self.head.index(f"{self.name}(") + len(self.name)
        return split(self.head[start + 1 : closing(self.head, start)])

    def result_type(self) -> str:
        found = _TYPE_AT_END.search(self.head[: self.head.index(f" {self.name}(")])
        assert found, self.head
        return found[0]

    def rewrite(self, replace: Callable[[str], list[str] | None]) -> None:
        """Puts in the place of each instruction what `replace` gives for it, unless that is None."""
        lines = []
        for line in self.lines:
            replacement = replace(line)
            lines += [line] if replacement is None else replacement
        self.lines = lines


@dataclass
class Module:
    functions: list[Function] = field(default_factory=list)
    others: list[str] = field(default_factory=list)  # Types, variables, declarations and metadata.
    additions: dict[str, str] = field(default_factory=dict)  # Our own definitions, by their names.
    _numbers: Iterator[int] = field(default_factory=itertools.count)

    @staticmethod
    def parse(text: str) -> Module:
        module, lines = Module(), iter(text.split("\n"))
        for line in lines:
            if line.startswith("define "):
                body = itertools.takewhile(lambda inner: inner != "}", lines)
                module.functions.append(Function(line, list(filter(None, body))))
            elif line and not line.startswith(";"):
                module.others.append(line)
        return module

    def rewrite(self, replace: Callable[[str], list[str] | None]) -> None:
        for function in self.functions:
            function.rewrite(replace)

    def temporary(self) -> str:
        return f"%hipify.{next(self._numbers)}"

    def declare(self, result: str, name: str, parameters: list[str]) -> None:
        if name not in self.additions:
            is_declared = any(line.startswith("declare ") and f" {name}(" in line for line in self.others)
            self.additions[name] = "" if is_declared else f"declare {result} {name}({', '.join(parameters)})"

    def add_string(self, text: str) -> str:
        name = f"@hipify.text.{next(self._numbers)}"
        self.additions[name] = f"{name} = private constant {string_constant(text)}"
        return name

    def text(self) -> str:
        bodies = ("\n".join([function.head, *function.lines, "}"]) for function in self.functions)
        return "\n".join([*self.others, *bodies, *self.additions.values(), ""])
