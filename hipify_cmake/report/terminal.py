"""The console that reports are printed to."""

from __future__ import annotations

import os
import sys
import textwrap

from rich.console import Console
from rich.text import Text

from .compiler import printable

SEVERITY_STYLES = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with status 1, which means "error findings" here.


def console() -> Console:
    """Users' text is never markup, and only a terminal gets colour."""
    is_plain = not sys.stdout.isatty() or bool(os.environ.get("NO_COLOR"))
    return _Console(markup=False, emoji=False, highlight=False, color_system=None if is_plain else "auto")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def print_heading(out: Console, title: str) -> None:
    out.print(Text(f"\n{title}", "bold underline"))


def wrapped(paragraph: str, width: int) -> str:
    """Indented lines. A long path stays whole, so that a terminal can link it."""
    lines = textwrap.wrap(
        printable(paragraph), max(20, width - 2), break_long_words=False, break_on_hyphens=False
    )
    return "".join(f"  {line}\n" for line in lines)


def print_facts(sections: list[tuple[str, list[tuple[str, str]]]]) -> None:
    """Each section is a heading with labelled facts below it."""
    out = console()
    for index, (heading, facts) in enumerate(sections):
        out.print(Text("\n" * bool(index) + printable(heading), "bold"))
        indent = max(len(label) for label, _ in facts) + 4
        for label, fact in facts:
            width = max(20, out.width - indent)
            lines = textwrap.wrap(printable(fact), width, break_long_words=False, break_on_hyphens=False)
            text = Text.assemble((f"  {label}".ljust(indent), "cyan"), f"\n{' ' * indent}".join(lines))
            out.print(text, soft_wrap=True)
