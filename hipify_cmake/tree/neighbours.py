"""The modules beside a hook that it imports. An edit to one counts as an edit to the hook."""

import ast
import os
from collections.abc import Iterator
from pathlib import Path

from .files import read_source


def neighbours_of(hook: str) -> list[str]:
    """Also those that they import in turn. A package counts whole."""
    folder = Path(os.path.realpath(hook)).parent
    found: set[str] = set()
    pending = [hook]
    while pending:
        for name in _imported_by(pending.pop()):
            files = [folder / f"{name}.py", *(folder / name).rglob("*.py")]
            new = {str(file) for file in files if file.is_file()} - found
            found |= new
            pending += new
    return sorted(found)


def _imported_by(path: str) -> Iterator[str]:
    try:
        module = ast.parse(read_source(path)[0])
    except (SyntaxError, ValueError):  # Running the hook will say where.
        return
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]
