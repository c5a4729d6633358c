"""Chooses the files of a tree, without reading any of them."""

import os
from collections.abc import Collection
from dataclasses import dataclass, field

from ..errors import UserError
from ..options import Options
from ..translate.patterns import Pattern, Patterns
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
        self._skipped = {
            options.output_dir,
            *options.override_dirs,
            options.binary_dir,
            *options.skipped_dirs,
        }
        self._globs = patterns_of(options, options.globs) if options.globs else None
        self.suffixes = set(UNIT_SUFFIXES | HEADER_SUFFIXES)
        # What was walked, for whoever has to notice new files there.
        self.listings: dict[str, Listing] = {}

    def select(self, awaited: Collection[str] = (), withheld: Collection[str] = ()) -> Selection:
        """The build generates the `awaited` files before it translates, and the `withheld` ones whenever."""
        options, layout, selection = self._options, self._layout, Selection()
        check_folders(options)
        named = set()
        for source in dict.fromkeys([*options.sources, *self._globbed()]):
            if is_below(source, options.output_dir):
                raise UserError(
                    f"{source} lies in the output folder {options.output_dir}. Choose another one."
                )
            if layout.is_override_in_place(source):
                named.add(source)
            elif source not in self._exclusions:
                claim(selection.selected, layout.twin(source), source)
        for path in self.overrides():
            twin = layout.twin(path)
            is_selected = twin in selection.selected or suffix(twin) in self.suffixes or path in named
            other = selection.overrides.setdefault(twin, path)
            if is_selected and other != path:
                raise UserError(
                    f"{other} and {path} are both overrides of {twin}. Remove one, or leave out its folder."
                )
            if is_selected:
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

    def overrides(self) -> list[str]:
        """No exclusion holds for them: a pattern for an original often fits its override too."""
        folders = filter(os.path.isdir, self._options.override_dirs)
        in_folders = [path for folder in folders for path in walk(folder, self._skipped).files]
        in_place = filter(self._layout.is_override_in_place, self._candidates(self._layout.override_patterns))
        return [*in_folders, *in_place]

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
        relative = self._layout.relative
        files = [path for path in self._candidates(self._globs) if suffix(path) in self.suffixes]
        return [path for path in files if self._globs.selects(relative(path))]

    def _candidates(self, patterns: Patterns) -> list[str]:
        """The files of the folders in which the patterns can match."""
        base = self._options.base_dir
        positive = [pattern for pattern in patterns.patterns if not pattern.negated]
        tops = sorted({os.path.normpath(os.path.join(base, pattern.fixed_folder)) for pattern in positive})
        files = []
        for top in tops:
            is_covered = any(is_below(top, other) for other in tops if other != top)
            is_skipped = any(is_below(top, folder) and not is_below(base, folder) for folder in self._skipped)
            if is_below(top, base) and not is_covered and not is_skipped:
                files += self._walk(top)
        return files

    def _offer(self, selection: Selection, folder: str, files: list[str]) -> None:
        layout = self._layout
        twin_folder = layout.twin_folder(folder)
        for source in filter(is_header, files):
            twin = layout.twin(source)
            if twin not in selection.overrides and source in self._exclusions:
                continue
            if twin not in selection.selected:
                claim(selection.offered, twin, selection.overrides.get(twin, source))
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
        lists = [*lists, *filter(None, [self._globs]), self._layout.override_patterns]
        return [pattern for patterns in lists for pattern in patterns.patterns if not pattern.matched]


def check_folders(options: Options) -> None:
    if not os.path.isdir(options.base_dir):
        raise UserError(
            f"{options.base_dir}: there is no such folder. Name the folder that holds the sources."
        )
    for path in filter(os.path.isfile, options.override_dirs):
        raise UserError(f"{path}: this is a file, and no override folder. Name it with OVERRIDES.")
    if not options.output_dir:
        return
    output = os.path.realpath(options.output_dir)
    for folder in (options.base_dir, *options.override_dirs, *options.include_dirs):
        if is_below(os.path.realpath(folder), output):
            raise UserError(
                f"{options.output_dir}: this output folder holds your sources ({folder}). "
                "Choose a folder of its own."
            )
    for folder in options.override_dirs:
        if is_below(options.base_dir, folder):
            raise UserError(
                f"{folder}: this override folder holds the sources. "
                "Give overrides a folder of their own, or name them with OVERRIDES or --overrides."
            )
