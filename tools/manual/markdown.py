"""What the generated pages share."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


def escaped(text: str) -> str:
    """Plain text, in which only backquotes keep their meaning."""
    return re.sub(r"`[^`]*`|[_*<[]", lambda found: found[0] if found[0][1:] else f"\\{found[0]}", text)


def sentence(text: str) -> str:
    return escaped(f"{text[0].upper()}{text[1:].rstrip('.')}.")


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *([cell.replace("|", "\\|") for cell in row] for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)
