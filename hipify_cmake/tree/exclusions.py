"""EXCLUDE and `.hipifyignore`."""

import os
from collections.abc import Iterable

from ..options import Options
from ..translate.patterns import Pattern, Patterns
from .files import read_text

IGNORE_FILE = ".hipifyignore"


def patterns_of(options: Options, texts: Iterable[str]) -> Patterns:
    base = options.base_dir.rstrip("/") + "/"
    # CMake's users often write ${CMAKE_CURRENT_SOURCE_DIR}/ or ./ before a pattern.
    anchored = [
        "/" + text.removeprefix(base).removeprefix("./") if text.startswith((base, "./")) else text
        for text in texts
    ]
    return Patterns([Pattern(text, options.origin, 1) for text in anchored])


class Exclusions:
    """The two lists add up: a `!` in one does not take back what the other excludes."""

    def __init__(self, options: Options) -> None:
        self._base = options.base_dir.rstrip("/") + "/"
        self.ignore_file = self._base + IGNORE_FILE if os.path.lexists(self._base + IGNORE_FILE) else ""
        self.lists = [patterns_of(options, options.excludes)] if options.excludes else []
        if self.ignore_file:
            self.lists.append(Patterns.from_file(self.ignore_file, read_text(self.ignore_file)))

    def __contains__(self, path: str) -> bool:
        if not self.lists or not path.startswith(self._base):
            return False
        # No short cut: each list notes which of its patterns matched.
        return any([patterns.excludes(path[len(self._base) :]) for patterns in self.lists])  # noqa: C419
