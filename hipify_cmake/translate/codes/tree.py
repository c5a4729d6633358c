"""Findings on a tree as a whole: its selection, its rules and its libraries."""

from .code import ERROR, WARNING, Code

EXCLUDED_HEADER = Code(
    "excluded-header",
    ERROR,
    title="An include of an excluded header",
    help="Put a hand-written header at its path in OVERRIDE_DIR, exclude this file too, or stop excluding "
    "the header. A folder that needs no translation can be a SYSTEM include folder.",
    explanation="An excluded file is not in the generated tree, so the files that include it miss it.",
)
UNUSED_PATTERN = Code(
    "unused-pattern",
    WARNING,
    title="A pattern that matches nothing",
    help="Correct the pattern or remove it.",
    explanation="Lists of patterns rot as files are renamed, and a file that was excluded comes back unseen.",
)
UNUSED_RULE = Code(
    "unused-rule",
    WARNING,
    title="A rule that matches nothing",
    help="Correct the rule or remove it. [[replace]] sees the text after names have been translated.",
    explanation="No file of this tree was changed by the rule. The code that it was written for may have "
    "changed, and may now need another.",
)
MISSING_LIBRARY = Code(
    "missing-library",
    ERROR,
    title="A ROCm library that is not installed",
    help="Install the library, or exclude the file where HIPIFY_<library>_FOUND is false.",
    explanation="The file uses a CUDA library whose equivalent was not found when the project was "
    "configured. This always fails the target's build.",
)
