"""gitignore patterns. pathspec reads each; the order of folders and negations is git's."""

from __future__ import annotations

import re

from ..errors import UserError


class Pattern:
    def __init__(self, text: str, origin: str, line: int) -> None:
        self.text, self.origin, self.line = text, origin, line
        self.matched = False
        body = text.rstrip(" ")
        if body != text and (len(body) - len(body.rstrip("\\"))) % 2:
            body += " "
        self.negated = body.startswith("!")
        self.folders_only = body.endswith("/")
        self.body = body.removeprefix("!").removesuffix("/")
        self._regex = self._read_with_pathspec()

    def _read_with_pathspec(self) -> re.Pattern[str] | None:
        from pathspec import GitIgnoreSpec  # It is slow to load, and many runs have no pattern.

        try:
            # The "!" keeps pathspec from taking a leading "#", "!" or space for something else.
            parsed = GitIgnoreSpec.from_lines(["!" + self.body]).patterns if self.body else []
        except Exception as error:  # pathspec's versions raise different types, and pass on those of `re`.
            raise UserError(
                f"{self.origin}:{self.line}: '{self.text}' is not a valid gitignore pattern ({error}). "
                "Write folders with '/', and a literal backslash as '\\\\'."
            ) from None
        return next((getattr(pattern, "regex", None) for pattern in parsed), None)

    def matches(self, path: str, is_folder: bool) -> bool:
        """Whether it matches the path itself, and not only a folder above it."""
        if self._regex is None or (self.folders_only and not is_folder):
            return False
        match = self._regex.search(path)
        if match is None or match.groupdict().get("ps_d"):
            return False
        self.matched = True
        return True

    @property
    def fixed_folder(self) -> str:
        """The folder, with its "/", below which all matches lie."""
        fixed = ""
        for part in self.body.removeprefix("/").split("/")[:-1]:
            if any(special in part for special in "*?[\\"):
                break
            fixed += part + "/"
        return fixed


class Patterns:
    def __init__(self, patterns: list[Pattern]) -> None:
        self.patterns = patterns
        self._folders: dict[str, bool | None] = {}

    @classmethod
    def from_file(cls, path: str, text: str) -> Patterns:
        lines = enumerate(text.replace("\r\n", "\n").split("\n"), 1)
        return cls([Pattern(line, path, n) for n, line in lines if line.strip() and not line.startswith("#")])

    def excludes(self, path: str) -> bool:
        """As in git: nothing comes back from below an excluded folder."""
        return bool(self.patterns) and any(self._verdicts(path))

    def selects(self, path: str) -> bool:
        """A selection may take files back from a selected folder, so the deepest verdict counts."""
        return next((verdict for verdict in reversed(self._verdicts(path)) if verdict is not None), False)

    def _verdicts(self, path: str) -> list[bool | None]:
        verdicts, end = [], path.find("/")
        while end >= 0:
            folder = path[:end]
            if folder not in self._folders:
                self._folders[folder] = self._verdict(folder, is_folder=True)
            verdicts.append(self._folders[folder])
            end = path.find("/", end + 1)
        return [*verdicts, self._verdict(path, is_folder=False)]

    def _verdict(self, path: str, is_folder: bool) -> bool | None:
        matching = [pattern for pattern in self.patterns if pattern.matches(path, is_folder)]
        return not matching[-1].negated if matching else None
