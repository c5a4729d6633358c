"""Chooses the files of a tree, without reading any of them."""

import os
from collections.abc import Collection
from dataclasses import dataclass, field

from ..errors import UserError
from ..options import Options
from ..translate.patterns import Pattern
from .exclusions import patterns_of
from .files import HEADER_SUFFIXES, UNIT_SUFFIXES, is_below, is_header, suffix
from .inputs import Inputs
from .layout import claim
from .walk import Listing, walk


@dataclass
class Selection:
    """Each mapping goes from a twin to its source. All of it is plain data, kept from configure to build."""

    selected: dict[str, str] = field(default_factory=dict)
    # Public headers that nothing selects. They are translated because a consumer may include them.
    offered: dict[str, str] = field(default_factory=dict)
    # Stand-ins for public headers whose twins do not lie below the twin of their include folder.
    forwarded: dict[str, str] = field(default_factory=dict)
    overrides: dict[str, str] = field(default_factory=dict)
    include_dirs: dict[str, str] = field(default_factory=dict)
    # The other way round, for linked targets: the twin of each public header.
    public: dict[str, str] = field(default_factory=dict)
    # file, line, message
    unused_patterns: list[tuple[str, int, str]] = field(default_factory=list)

    def twins(self) -> list[str]:
        return [*self.selected, *self.offered, *self.forwarded]

    def roots(self) -> dict[str, str]:
        """An offered header in the build folder may have been cleaned away since it was chosen."""
        present = {twin: source for twin, source in self.offered.items() if os.path.exists(source)}
        return present | self.selected


class Selector:
    def __init__(self, inputs: Inputs) -> None:
        self._options, self._layout, self._exclusions = inputs.options, inputs.layout, inputs.exclusions
        options = inputs.options
        self._skipped = {options.output_dir, options.override_dir, options.binary_dir, *options.skipped_dirs}
        self._globs = patterns_of(options, options.globs) if options.globs else None
        self.suffixes = set(UNIT_SUFFIXES | HEADER_SUFFIXES)
        # What was walked, for whoever has to notice new files there.
        self.listings: dict[str, Listing] = {}

    def select(self, awaited: Collection[str] = (), withheld: Collection[str] = ()) -> Selection:
        """The build generates the `awaited` files before it translates, and the `withheld` ones whenever."""
        options, layout, selection = self._options, self._layout, Selection()
        check_folders(options)
        for source in dict.fromkeys([*options.sources, *self._globbed()]):
            if is_below(source, options.output_dir):
                raise UserError(
                    f"{source} lies in the output folder {options.output_dir}. Choose another one."
                )
            if source not in self._exclusions:
                claim(selection.selected, layout.twin(source), source)
        has_overrides = os.path.isdir(options.override_dir)
        for path in walk(options.override_dir, self._skipped).files if has_overrides else ():
            selection.overrides[twin := layout.twin(path)] = path
            if twin in selection.selected or suffix(twin) in self.suffixes:
                selection.selected[twin] = path
        for folder in options.include_dirs:
            selection.include_dirs[layout.twin_folder(folder)] = folder
            if options.is_library:
                present = (f for f in self._walk(folder) if f not in withheld and os.path.exists(f))
                self._offer(selection, folder, [*present, *(f for f in awaited if is_below(f, folder))])
        for pattern in self._unused_patterns():
            message = f"the pattern '{pattern.text}' matches nothing in {options.base_dir}"
            selection.unused_patterns.append((pattern.origin, pattern.line, message))
        return selection

    def _walk(self, top: str) -> list[str]:
        if top not in self.listings:
            self.listings[top] = walk(top, self._skipped, self._enters) if os.path.isdir(top) else Listing()
        return self.listings[top].files

    def _enters(self, folder: str) -> bool:
        """An excluded folder is not entered, so it may be unreadable."""
        return os.access(folder, os.R_OK) or f"{folder}/?" not in self._exclusions

    def _globbed(self) -> list[str]:
        base = self._options.base_dir
        if self._globs is None:
            files = self._walk(base) if self._options.selects_all else []
            return [path for path in files if suffix(path) in self.suffixes]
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

    def _offer(self, selection: Selection, folder: str, files: list[str]) -> None:
        layout = self._layout
        twin_folder = layout.twin_folder(folder)
        for source in filter(is_header, files):
            twin = layout.twin(source)
            if twin not in selection.overrides and source in self._exclusions:
                continue
            if twin not in selection.selected:
                claim(selection.offered, twin, source)
            selection.public[source] = twin
            if twin_folder and not is_below(twin, twin_folder):
                stand_in = twin_folder + source[len(folder.rstrip("/")) :]
                selection.forwarded[stand_in] = selection.selected.get(twin, source)

    def _unused_patterns(self) -> list[Pattern]:
        lists = self._exclusions.lists
        if any(not pattern.matched for patterns in lists for pattern in patterns.patterns):
            # It may be there for a header that is only included, or for files that no pattern selects.
            base = self._options.base_dir
            for path in (self.listings.get(base) or walk(base, self._skipped, self._enters)).files:
                _ = path in self._exclusions
        lists = [*lists, self._globs] if self._globs else lists
        return [pattern for patterns in lists for pattern in patterns.patterns if not pattern.matched]


def check_folders(options: Options) -> None:
    if not os.path.isdir(options.base_dir):
        raise UserError(
            f"{options.base_dir}: there is no such folder. Name the folder that holds the sources."
        )
    if not options.output_dir:
        return
    output = os.path.realpath(options.output_dir)
    for folder in filter(None, (options.base_dir, options.override_dir, *options.include_dirs)):
        if is_below(os.path.realpath(folder), output):
            raise UserError(
                f"{options.output_dir}: this output folder holds your sources ({folder}). "
                "Choose a folder of its own."
            )
    if options.override_dir and is_below(options.base_dir, options.override_dir):
        raise UserError(
            f"{options.override_dir}: this override folder holds the sources. "
            "Give overrides a folder of their own."
        )
