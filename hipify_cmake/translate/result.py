"""What translating one file gives. All of it is plain data, which a manifest can hold."""

from __future__ import annotations

from collections.abc import Callable

# How sure it is that AMD compiles a piece of code.
NEVER, MAYBE, SURELY = 0, 1, 2

# Where an include leads: out of the project, into this tree, into a linked target's, or to an excluded file.
ELSEWHERE, IN_TREE, IN_LINKED_TREE, EXCLUDED = range(4)

# code, severity, line, column, message, help where it is not the code's own, and whether it is an
# error that counts as a warning because AMD may not compile its branch
Finding = tuple[str, str, int, int, str, str | None, bool]
# where it leads, the name with its delimiters if it has to change, the header's file
Resolution = tuple[int, str, str]
# name, whether it is quoted, certainty, resolution
Include = tuple[str, bool, int, Resolution]
Resolver = Callable[[str, bool], Resolution]


class Result:
    def __init__(self) -> None:
        self.data = b""
        self.findings: list[Finding] = []
        self.includes: list[Include] = []
        # For each library, the certainty and line of its surest use.
        self.libraries: dict[str, tuple[int, int]] = {}
        # CUDA names that this file defines by itself, and those that its toolkit includes take back.
        self.defines: set[str] = set()
        self.claims: set[str] = set()
        # What it compares with the files that include it, and with those that it includes. See `facts`.
        self.facts: set[str] = set()
        # Our headers that a HIP unit must include before `data`.
        self.headers: list[str] = []
        self.used_rules: set[int] = set()
