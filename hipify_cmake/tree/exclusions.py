"""EXCLUDE and `.hipifyignore`."""

from __future__ import annotations

import os

from .files import read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..translate.patterns import Patterns
    from .request import Request

IGNORE_FILE = ".hipifyignore"


def patterns_of(request: Request, texts: list[str]) -> Patterns:
    from ..translate.patterns import Pattern, Patterns

    base = request.base_dir.rstrip("/") + "/"
    # CMake's users often write ${CMAKE_CURRENT_SOURCE_DIR}/ or ./ before a pattern.
    anchored = [
        "/" + text.removeprefix(base).removeprefix("./") if text.startswith((base, "./")) else text
        for text in texts
    ]
    return Patterns([Pattern(text, request.origin, int(request.origin_line)) for text in anchored])


class Exclusions:
    """The two lists add up: a `!` in one does not take back what the other excludes."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._base = request.base_dir.rstrip("/") + "/"
        self.ignore_file = self._base + IGNORE_FILE if os.path.lexists(self._base + IGNORE_FILE) else ""
        self._lists: list[Patterns] | None = None

    @property
    def lists(self) -> list[Patterns]:
        if self._lists is None:
            self._lists = (
                [patterns_of(self._request, self._request.excludes)] if self._request.excludes else []
            )
            if self.ignore_file:
                from ..translate.patterns import Patterns

                self._lists.append(Patterns.from_file(self.ignore_file, read_text(self.ignore_file)))
        return self._lists

    def __contains__(self, path: str) -> bool:
        if not self.lists or not path.startswith(self._base):
            return False
        # No short cut: each list notes which of its patterns matched.
        return any([patterns.excludes(path[len(self._base) :]) for patterns in self.lists])  # noqa: C419
