"""The description of one kind of finding."""

from dataclasses import KW_ONLY, dataclass

ERROR, WARNING, NOTE = "error", "warning", "note"


@dataclass(frozen=True)
class Code:
    """`name` is stable: users write it in rules files and in comments that silence a finding."""

    name: str
    severity: str
    _: KW_ONLY
    title: str
    help: str
    explanation: str
    # The code compiles and computes something else, so the finding itself must stop the build.
    wrong_answer: bool = False
