"""Asks AMD's hipify-perl for equivalents that the naming rules miss. Its answers are leads, never rows."""

import subprocess
from collections.abc import Sequence

from tables.places import ROOTS, GeneratorError


def suggestions(names: Sequence[str]) -> dict[str, str]:
    """What hipify-perl turns each name into, where it changes it."""
    command = [
        "perl",
        str(ROOTS["experimental"] / "usr/bin/hipify-perl"),
        "-quiet-warnings",
        "-experimental",
        "/dev/stdin",
    ]
    text = "".join(f"@ {name}\n" for name in names)
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    answers = [line[2:] for line in done.stdout.splitlines() if line.startswith("@ ")]
    if len(answers) != len(names):
        raise GeneratorError(f"hipify-perl did not answer: {done.stderr.strip()}")
    return {name: answer for name, answer in zip(names, answers, strict=True) if name != answer}
