"""Findings on the translator's own work."""

from .code import ERROR, Code

CONFLICTING_EDITS = Code(
    "conflicting-edits",
    ERROR,
    title="Two rewrites that change the same code",
    help="This is a fault of hipify-cmake; please report it. Until then, write the line for HIP between "
    "'// hipify: off' and '// hipify: on'.",
    explanation="The code needs both rewrites to mean what it meant, and only one could be made.",
    wrong_answer=True,
)
