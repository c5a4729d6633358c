"""The rules of a tree, after its rules files have been read."""

from __future__ import annotations

import re

from .our_names import OurNames
from .patterns import Patterns


class Rename:
    def __init__(self, number: int, part: str, new: str, files: Patterns | None) -> None:
        self.number, self.part, self.files = number, part.lower(), files
        self.spellings = {case(part): case(new) for case in (str.upper, str.capitalize, str.lower)}


class Replacement:
    def __init__(
        self, number: int, place: str, pattern: re.Pattern[str], template: str, files: Patterns | None
    ) -> None:
        self.number, self.place, self.files = number, place, files
        self._pattern, self._template = pattern, template

    def apply(self, data: bytes, ours: OurNames) -> bytes:
        text = data.decode("utf-8", "surrogateescape")
        # In a file with CRLF line ends, a rule that spans lines must match all the same.
        if crlf := text.count("\r\n") == text.count("\n") > 0 and "\\r" not in repr(self._pattern.pattern):
            text = text.replace("\r\n", "\n")
        text = ours.substitute(self._pattern, self._template, text)
        return (text.replace("\n", "\r\n") if crlf else text).encode("utf-8", "surrogateescape")


class Rules:
    """Each rule has a number, its index in `places`, by which its uses are counted."""

    def __init__(self) -> None:
        self.names: dict[bytes, tuple[bytes, int]] = {}
        self.includes: dict[bytes, tuple[bytes, int]] = {}
        self.paths: list[tuple[str, str, int]] = []
        self.renames: list[Rename] = []
        self.replacements: list[Replacement] = []
        self.ignores: list[tuple[str, Patterns | None, int]] = []
        # file, line, and the rule in words
        self.places: list[tuple[str, int, str]] = []

    def renames_for(self, path: str) -> list[Rename]:
        return [rule for rule in self.renames if rule.files is None or rule.files.selects(path)]

    def replacements_for(self, path: str) -> list[Replacement]:
        return [rule for rule in self.replacements if rule.files is None or rule.files.selects(path)]

    def ignoring(self, code: str, path: str) -> int | None:
        """The rule that silences a code in a file."""
        for ignored, files, number in self.ignores:
            if ignored == code and (files is None or files.selects(path)):
                return number
        return None
