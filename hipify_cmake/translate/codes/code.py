"""The description of one kind of finding."""

from __future__ import annotations

ERROR, WARNING, NOTE = "error", "warning", "note"


class Code:
    """`name` is stable: users write it in rules files and in comments that silence a finding."""

    __slots__ = ("explanation", "help", "name", "severity", "title", "wrong_answer")

    def __init__(
        self, name: str, severity: str, *, title: str, help: str, explanation: str, wrong_answer: bool = False
    ) -> None:
        self.name = name
        self.severity = severity
        self.title = title
        self.help = help
        self.explanation = explanation
        # The code compiles and computes something else, so the finding itself must stop the build.
        self.wrong_answer = wrong_answer
