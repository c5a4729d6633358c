"""Chooses the files of a tree, without reading any of them."""

from __future__ import annotations

import os

from ..errors import UserError
from .exclusions import Exclusions, patterns_of
from .files import HEADER_SUFFIXES, UNIT_SUFFIXES, is_below, suffix
from .layout import claim
from .walk import Listing, walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..translate.patterns import Pattern
    from .layout import Layout
    from .request import Request


class Plan:
    """Each mapping goes from a twin to its source. All of it is plain data, kept from configure to build."""

    def __init__(self) -> None:
        self.selected: dict[str, str] = {}
        # Public headers that nothing selects. They are translated because a consumer may include them.
        self.offered: dict[str, str] = {}
        # Stand-ins for public headers whose twins do not lie below the twin of their include folder.
        self.forwarded: dict[str, str] = {}
        self.overrides: dict[str, str] = {}
        self.include_dirs: dict[str, str] = {}
        # The other way round, for linked targets: the twin of each public header.
        self.public: dict[str, str] = {}
        # file, line, message
        self.unused_patterns: list[tuple[str, int, str]] = []

    def twins(self) -> list[str]:
        return [*self.selected, *self.offered, *self.forwarded]


class Selector:
    def __init__(self, request: Request, layout: Layout, exclusions: Exclusions) -> None:
        self._request, self._layout, self._exclusions = request, layout, exclusions
        self._skipped = {request.output_dir, request.override_dir, request.binary_dir, *request.skipped_dirs}
        self._globs = patterns_of(request, request.globs) if request.globs else None
        self.suffixes = set(UNIT_SUFFIXES | HEADER_SUFFIXES)
        # What was walked, for whoever has to notice new files there.
        self.listings: dict[str, Listing] = {}

    def plan(self, everything: bool = False) -> Plan:
        """With `everything`, no pattern means all C, C++ and CUDA files."""
        request, layout, plan = self._request, self._layout, Plan()
        _check_folders(request)
        for source in dict.fromkeys([*request.sources, *self._globbed(everything)]):
            if is_below(source, request.output_dir):
                raise UserError(
                    f"{source} lies in the output folder {request.output_dir}. Choose another one."
                )
            if source not in self._exclusions:
                claim(plan.selected, layout.twin(source), source)
        if os.path.isdir(request.override_dir):
            plan.overrides = {
                layout.twin(path): path for path in walk(request.override_dir, self._skipped).files
            }
        plan.selected |= {
            twin: path
            for twin, path in plan.overrides.items()
            if twin in plan.selected or suffix(twin) in self.suffixes
        }
        for folder in request.include_dirs:
            plan.include_dirs[layout.twin_folder(folder)] = folder
            if request.is_library:
                self._offer(plan, folder)
        plan.unused_patterns = [
            (
                pattern.origin,
                pattern.line,
                f"the pattern '{pattern.text}' matches nothing in {request.base_dir}",
            )
            for pattern in self._unused_patterns()
        ]
        return plan

    def _walk(self, top: str) -> list[str]:
        if top not in self.listings:
            self.listings[top] = walk(top, self._skipped, self._enters) if os.path.isdir(top) else Listing()
        return self.listings[top].files

    def _enters(self, folder: str) -> bool:
        """An excluded folder is not entered, so it may be unreadable."""
        return os.access(folder, os.R_OK) or f"{folder}/?" not in self._exclusions

    def _globbed(self, everything: bool) -> list[str]:
        base = self._request.base_dir
        if self._globs is None:
            return [path for path in self._walk(base) if suffix(path) in self.suffixes] if everything else []
        positive = [pattern for pattern in self._globs.patterns if not pattern.negated]
        # A pattern that spells out a suffix asks for such files, whatever they are.
        self.suffixes.update(
            end for p in positive if (end := suffix(p.body))[1:].isalnum() and not p.folders_only
        )
        tops = sorted({os.path.normpath(os.path.join(base, pattern.fixed_folder)) for pattern in positive})
        files = []
        for top in tops:
            is_covered = any(is_below(top, other) for other in tops if other != top)
            is_skipped = any(is_below(top, folder) and not is_below(base, folder) for folder in self._skipped)
            if is_below(top, base) and not is_covered and not is_skipped:
                files += self._walk(top)
        relative = self._layout.relative
        return [
            path for path in files if suffix(path) in self.suffixes and self._globs.selects(relative(path))
        ]

    def _offer(self, plan: Plan, folder: str) -> None:
        layout = self._layout
        twin_folder = layout.twin_folder(folder)
        for source in self._walk(folder):
            if suffix(source) not in HEADER_SUFFIXES or not os.path.exists(source):
                continue
            twin = layout.twin(source)
            if twin not in plan.overrides and source in self._exclusions:
                continue
            if twin not in plan.selected:
                claim(plan.offered, twin, source)
            plan.public[source] = twin
            if twin_folder and not is_below(twin, twin_folder):
                stand_in = twin_folder + source[len(folder.rstrip("/")) :]
                plan.forwarded[stand_in] = plan.selected.get(twin, source)

    def _unused_patterns(self) -> list[Pattern]:
        lists = self._exclusions.lists
        if any(not pattern.matched for patterns in lists for pattern in patterns.patterns):
            # It may be there for a header that is only included, or for files that no pattern selects.
            base = self._request.base_dir
            for path in (self.listings.get(base) or walk(base, self._skipped, self._enters)).files:
                _ = path in self._exclusions
        lists = [*lists, self._globs] if self._globs else lists
        return [pattern for patterns in lists for pattern in patterns.patterns if not pattern.matched]


def _check_folders(request: Request) -> None:
    if not os.path.isdir(request.base_dir):
        raise UserError(
            f"{request.base_dir}: there is no such folder. Name the folder that holds the sources."
        )
    if not request.output_dir:
        return
    output = os.path.realpath(request.output_dir)
    for folder in filter(None, (request.base_dir, request.override_dir, *request.include_dirs)):
        if is_below(os.path.realpath(folder), output):
            raise UserError(
                f"{request.output_dir}: this output folder holds your sources ({folder}). "
                "Choose a folder of its own."
            )
    if request.override_dir and is_below(request.base_dir, request.override_dir):
        raise UserError(
            f"{request.override_dir}: this override folder holds the sources. "
            "Give overrides a folder of their own."
        )
