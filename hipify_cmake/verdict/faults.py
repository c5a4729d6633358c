"""One error of the compiler's, with its places in the user's files."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from .diagnostics import Diagnostic, Remark
from .places import Place, Places
from .project import Unit

_EXPANSION = "expanded from macro"
_REASON = re.compile(r"not viable|ignored|not allowed|cannot be used")


@dataclass
class Fault:
    """`search` gives the groups of each match of a pattern in the project's files."""

    diagnostic: Diagnostic
    unit: Unit
    places: Places
    search: Callable[[str], Sequence[tuple[str, ...]]]

    @cached_property
    def words(self) -> str:
        """The error and its notes, a line each, with the names of their files."""
        return "\n".join(f"{each.text} <{os.path.basename(each.path)}>" for each in self.diagnostic.remarks)

    @cached_property
    def own_places(self) -> list[Place]:
        found = (self.places.of(remark, self.unit.directory) for remark in self.diagnostic.remarks)
        return [place for place in found if place]

    @cached_property
    def place(self) -> Place:
        """For an error inside a library, the user's line that leads there."""
        leading = [*reversed(self.diagnostic.includers), Remark("", self.unit.source)]
        found = (self.places.of(remark, self.unit.directory) for remark in leading)
        return next(filter(None, (*self.own_places, *found)))

    @property
    def is_in_own_file(self) -> bool:
        return self.place.remark is self.diagnostic.error

    @cached_property
    def spelling(self) -> Place | None:
        """Where the refused code is written, which may be a macro's body. None if that is not the user's."""
        expansions: list[Remark] = []
        for note in self.diagnostic.notes:
            if note.text.startswith(_EXPANSION):
                expansions.append(note)
            elif expansions or not note.text.startswith(("in ", "while ")):
                break
        written = self.places.of([self.diagnostic.error, *expansions][-1], self.unit.directory)
        # For an argument of a macro, the note shows the parameter and the error shows the code.
        if self.is_in_own_file and expansions and (written is None or written.is_parameter_of_macro):
            return self.place if written or self.place.token.text not in expansions[0].text else None
        return written

    def note(self, pattern: str) -> Place | None:
        """The first note on one of the user's files that says this."""
        notes = (place for place in self.own_places if place.remark is not self.diagnostic.error)
        return next((place for place in notes if re.search(pattern, place.remark.text)), None)

    @property
    def message(self) -> str:
        error = self.diagnostic.error
        reasons = [note.text for note in self.diagnostic.notes if _REASON.search(note.text)]
        is_elsewhere = error.path and not self.is_in_own_file
        where = f" (in {os.path.normpath(error.path)}:{error.line})" if is_elsewhere else ""
        return "; ".join([error.text + where, *(reasons if len(reasons) == 1 else ())])
