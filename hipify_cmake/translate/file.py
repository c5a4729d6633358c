"""One file as a rule sees it: its syntax, the settings, what the tables did, and what other files told it."""

import re
from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any, TypeVar

from ..mappings.table import Row
from .branches import Condition
from .edits import Place
from .result import ELSEWHERE, NEVER, SURELY
from .source import Source
from .syntax import Piece, Space, Syntax, Token
from .syntax.words import words

Survey = TypeVar("Survey")

DEVICE_WORDS = words("__device__ __global__ __shared__ __constant__ threadIdx blockIdx")
# How the names of macros for an execution space end, such as HOST_DEVICE and C10_DEVICE_INLINE.
_DEVICE_MACRO_ENDINGS = ("DEVICE", "DEVICE_INLINE", "DEVICE_FUNC", "DEVICE_FUNCTION", "_HD", "CUDA_CALLABLE")
_MAY_HAVE_A_DEVICE_MACRO = re.compile(rb"DEVICE(?:_INLINE|_FUNC|_FUNCTION)?\b|_HD\b|CUDA_CALLABLE")


class File:
    """The members down to `syntax` are cheap. Asking for `syntax` cuts the file into tokens."""

    def __init__(self, source: Source, user_names: Collection[bytes]) -> None:
        self._source, self._user_names = source, user_names
        self.path, self.settings, self.table = source.path, source.settings, source.table
        self._remembered: dict[object, Any] = {}

    @cached_property
    def names(self) -> set[str]:
        """Those of its names that a table or a rule's decorator lists, and perhaps others."""
        data = self._source.data
        return {
            name.decode("latin-1") for name in {data[start:end] for start, end in self._source.tokens.names}
        }

    def may_mention(self, *texts: str) -> bool:
        """False only where no token holds any of these. A comment can make it true."""
        return any(text.encode("latin-1") in self._source.data for text in texts)

    def may_match(self, pattern: re.Pattern[bytes]) -> bool:
        """Like `may_mention`, for a part of a token that takes a pattern to describe."""
        return bool(pattern.search(self._source.data))

    def strings_mention(self, *texts: str) -> bool:
        data = self._source.data
        strings = b"".join([data[start:end] for start, end in self._source.tokens.strings])
        return any(text.encode() in strings for text in texts)

    @property
    def is_ascii(self) -> bool:
        return self._source.data.isascii()

    @property
    def is_header(self) -> bool:
        return not self.path.lower().endswith((".cu", ".cpp", ".cc", ".cxx", ".c"))

    @property
    def has_refused_names(self) -> bool:
        return bool(self.refused)

    @property
    def has_merged_names(self) -> bool:
        """Whether the tables have made one name of two."""
        data = self._source.data
        pairs = {(data[start:end], text) for start, end, text in self._source.renames}
        return len({text for _, text in pairs}) < len(pairs)

    @property
    def has_launches(self) -> bool:
        return bool(self._source.tokens.launches)

    @property
    def has_pasting(self) -> bool:
        return self._source.tokens.has_pasting

    @property
    def has_hip_branches(self) -> bool:
        return bool(self._source.branches.hip_only)

    @cached_property
    def may_have_device_code(self) -> bool:
        if self.is_cuda_file or self.has_launches or not DEVICE_WORDS.isdisjoint(self.names):
            return True
        is_likely = self.may_mention("DEVICE", "_HD", "CUDA_CALLABLE") and self.may_match(
            _MAY_HAVE_A_DEVICE_MACRO
        )
        return is_likely and any(word.endswith(_DEVICE_MACRO_ENDINGS) for word in self.syntax.vocabulary)

    @property
    def is_cuda_file(self) -> bool:
        return self.path.lower().endswith((".cu", ".cuh"))

    @property
    def conditions(self) -> list[Condition]:
        """The directives of its #if chains, with what each compiler pass makes of them."""
        return self._source.branches.conditions

    @cached_property
    def strings(self) -> list[Piece]:
        return [self._piece(*span) for span in self._source.tokens.strings]

    @cached_property
    def includes(self) -> list[Piece]:
        """The names in its #include lines, without their delimiters."""
        return [self._piece(start + 1, end - 1) for start, end in self._source.tokens.includes]

    @property
    def includes_own_headers(self) -> bool:
        return any(found[0] != ELSEWHERE for _, _, _, found in self._source.result.includes)

    def told(self, kind: str) -> dict[str, list[str]]:
        """The values of the facts of one kind, by their subjects."""
        return self._source.told.get(kind, {})

    def is_own(self, name: str) -> bool:
        """Whether the project defines one of CUDA's names by itself, or a rules file says what it becomes."""
        encoded = name.encode("latin-1")
        return (
            encoded in self._source.own or encoded in self._user_names or name in self._source.result.defines
        )

    def row(self, name: str) -> Row | None:
        return self.table.row(name.encode("latin-1"))

    def equivalent(self, name: str) -> str | None:
        """What the tables make of a name."""
        target = self.table.target(name.encode("latin-1"))
        return target.decode() if target else None

    @cached_property
    def renamed(self) -> dict[int, str]:
        """What the tables have put in the place of each name, by its offset."""
        return {start: text.decode() for start, _, text in self._source.renames}

    @cached_property
    def refused(self) -> set[int]:
        """The offsets of the names for which the tables have a finding and no equivalent."""
        reported = {report[0] for report in self._source.table_reports}
        return reported - self.renamed.keys() if reported else reported

    @property
    def syntax(self) -> Syntax:
        return self._source.syntax

    def remembered(self, survey: Callable[["File"], Survey]) -> Survey:
        """What a rule learns from the whole file, so that it reads it once and not for each name."""
        if survey not in self._remembered:
            self._remembered[survey] = survey(self)
        known: Survey = self._remembered[survey]
        return known

    def is_first(self, subject: object, place: Place) -> bool:
        """Whether this is the first mention of something in code that AMD so surely compiles."""
        return self._source.is_first(subject, place.start)

    def is_compiled(self, place: Place) -> bool:
        """Whether AMD may compile it."""
        return self._source.branches.certainty(place.start) != NEVER

    def is_surely_compiled(self, place: Place) -> bool:
        return self._source.branches.certainty(place.start) == SURELY

    def is_frozen(self, place: Place) -> bool:
        """Whether it stays as written: after `// hipify: off`, or in a branch for HIP."""
        return place.start in self._source.frozen

    def is_in_hip_branch(self, place: Place) -> bool:
        return place.start in self._source.frozen and place.start not in self._source.off

    def condition_at(self, place: Place) -> Condition | None:
        """The #if or #elif in whose condition it stands."""
        return self._source.branches.condition_at(place.start)

    def is_in_device_pass(self, place: Place) -> bool:
        return self._source.branches.is_in_device_pass(place.start)

    def is_in_host_pass(self, place: Place) -> bool:
        return self._source.branches.is_in_host_pass(place.start)

    def device_space_at(self, token: Token) -> Space:
        """The space of the function around a token; unmarked where the device pass does not see it."""
        return self.syntax.space_at(token) if self.is_in_device_pass(token) else Space.UNMARKED

    def is_foreign_header(self, name: str) -> bool:
        """Whether an include of this name leads out of the project, and no rules file changes it."""
        return name in self._foreign_headers

    @cached_property
    def _foreign_headers(self) -> set[str]:
        return {name for name, _, _, found in self._source.result.includes if found[0] == ELSEWHERE}

    def _piece(self, start: int, end: int) -> Piece:
        return Piece(start, end, self._source.data[start:end].decode("latin-1"))


def has_device_code(file: File) -> bool:
    """A condition for `on_file` and `on_name`."""
    return file.may_have_device_code
