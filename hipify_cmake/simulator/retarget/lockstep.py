"""Numbers the places where the lanes of a wavefront meet.

Each thread runs alone until it comes to such a site. Of a wavefront's lanes, those at the lowest number go on
together. So the numbers must follow the order in which the GPU runs the code.
"""

import itertools
import re
from collections.abc import Iterator

from .flow import Loop, in_order
from .ir import NAME, Function, Module, callee_of

SITE = "<site>"
MEET = f"  call void @hipify_meet(i32 {SITE})"
_DECLARATIONS = """
declare void @hipify_meet(i32) nonlazybind
declare void @hipify_poll(i32, ptr) nonlazybind
declare void @hipify_enter(i32) nonlazybind
declare void @hipify_leave() nonlazybind"""
_LABEL = re.compile(f"({NAME}):")
_TARGET = re.compile(f"label %({NAME})")


def poll(address: str) -> str:
    """A meeting before a read through which a thread might wait for another."""
    return f"  call void @hipify_poll(i32 {SITE}, ptr {address})"


def number_sites(module: Module) -> set[str]:
    """Returns the names of the functions in which lanes meet."""
    module.additions["lockstep"] = _DECLARATIONS
    bodies = {function.name: _Body(function) for function in module.functions}
    meeting = _meeting_functions(module, bodies)
    numbers = itertools.count(1)
    for function in module.functions:
        if function.name in meeting:
            function.lines = bodies[function.name].numbered(meeting, numbers)
    return meeting


def _meeting_functions(module: Module, bodies: dict[str, "_Body"]) -> set[str]:
    """With "%" among them if a call through a pointer can lead to one."""
    meeting = {name for name, body in bodies.items() if body.has_sites()}
    callees = {function.name: set(map(_callee, function.lines)) for function in module.functions}
    kernels = {function.name for function in module.functions if function.is_kernel}
    while True:
        grown = meeting | {name for name, called in callees.items() if called & meeting}
        if meeting - kernels:
            grown.add("%")
        if grown == meeting:
            return meeting
        meeting = grown


def _callee(line: str) -> str:
    callee = callee_of(line)
    return "%" if callee.startswith("%") else callee


class _Body:
    def __init__(self, function: Function) -> None:
        self._blocks: dict[str, list[str]] = {"": []}
        lines = self._blocks[""]
        for line in function.lines:
            if label := _LABEL.match(line):
                lines = self._blocks[label[1]] = []
            lines.append(line)
        self._successors = {name: _TARGET.findall("\n".join(lines)) for name, lines in self._blocks.items()}
        self._order = in_order(list(self._blocks), self._successors)
        for loop in self._order:  # A loop without an exit waits for ever, which is to be reported.
            if isinstance(loop, Loop) and not self._exits(loop):
                self._insert_at_top(loop.header, poll("null"))

    def has_sites(self) -> bool:
        return any(SITE in line for lines in self._blocks.values() for line in lines)

    def numbered(self, meeting: set[str], numbers: Iterator[int]) -> list[str]:
        for part in self._order:
            self._number(part, meeting, numbers)
        return [line for lines in self._blocks.values() for line in lines]

    def _number(self, part: str | Loop, meeting: set[str], numbers: Iterator[int]) -> bool:
        """Returns whether the part has sites."""
        if not isinstance(part, Loop):
            return self._number_block(part, meeting, numbers)
        has_sites = [self._number(inner, meeting, numbers) for inner in [part.header, *part.body]]
        if any(has_sites):
            # Lanes that go round again wait for those still in the body, and lanes that leave wait for all.
            self._insert_at_top(part.header, MEET.replace(SITE, str(next(numbers))))
            for block in self._exits(part):
                self._insert_at_top(block, MEET)
        return any(has_sites)

    def _number_block(self, block: str, meeting: set[str], numbers: Iterator[int]) -> bool:
        needed = _without_needless_meetings(self._blocks[block])
        lines = [part for line in needed for part in _entering(line, meeting)]
        self._blocks[block] = [
            line.replace(SITE, str(next(numbers))) if SITE in line else line for line in lines
        ]
        return self._blocks[block] != lines

    def _exits(self, loop: Loop) -> list[str]:
        return sorted({block for member in loop.members for block in self._successors[member]} - loop.members)

    def _insert_at_top(self, block: str, line: str) -> None:
        lines = self._blocks[block]
        lines.insert(next(at for at in range(1, len(lines)) if " = phi " not in lines[at]), line)


def _entering(line: str, meeting: set[str]) -> list[str]:
    if _callee(line) not in meeting:
        return [line]
    return [f"  call void @hipify_enter(i32 {SITE})", line, "  call void @hipify_leave()"]


def _without_needless_meetings(lines: list[str]) -> list[str]:
    """The fences around a barrier add nothing to it, and would treble its cost."""
    kept: list[str] = []
    for line in lines:
        if SITE in line and kept and kept[-1] == MEET:
            kept.pop()
        if not (line == MEET and kept and SITE in kept[-1]):
            kept.append(line)
    return kept
