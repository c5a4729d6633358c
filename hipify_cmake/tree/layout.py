"""Where in the generated tree each file lands. Such a path, relative to the tree, is the file's twin."""

import os
from functools import cache
from itertools import filterfalse

from ..errors import UserError
from ..options import Options
from ..translate.rules import Rules
from .exclusions import patterns_of
from .files import is_below

# Files outside BASE_DIR get places that do not depend on where the project or its build folder is.
_PARENT, _BUILD = "__", "__build"


class Layout:
    def __init__(self, options: Options, rules: Rules) -> None:
        self._base = options.base_dir.rstrip("/") + "/"
        # Of two that are nested, the inner one holds its files.
        self._override_dirs = sorted(options.override_dirs, reverse=True)
        self.override_patterns = patterns_of(options, options.overrides)
        self._build, self._renames = options.binary_dir, rules.paths
        self._output = options.output_dir
        self._base_in_build = is_below(options.base_dir, self._build)
        self.twin, self.twin_folder = cache(self._twin), cache(self._twin_folder)
        self.used_rules: set[int] = set()

    def relative(self, source: str) -> str:
        """The path that patterns, rules and hooks see."""
        is_inside = source.startswith(self._base)
        return source.removeprefix(self._base) if is_inside else os.path.relpath(source, self._base)

    def is_in_base(self, path: str) -> bool:
        return path.startswith(self._base) and (self._base_in_build or not is_below(path, self._build))

    def is_override(self, source: str) -> bool:
        return bool(self._override_dir(source)) or self.is_override_in_place(source)

    def is_override_in_place(self, source: str) -> bool:
        patterns = self.override_patterns
        return bool(patterns.patterns) and self.is_in_base(source) and patterns.selects(self.relative(source))

    def _override_dir(self, path: str) -> str:
        return next((folder for folder in self._override_dirs if is_below(path, folder)), "")

    def _twin(self, source: str) -> str:
        twin = self._place(source)
        if not twin or twin.endswith("/"):
            raise UserError(f"{source}: the [paths] rules leave this file no name. Correct them.")
        return twin

    def _twin_folder(self, folder: str) -> str:
        return self._place(folder.rstrip("/") + "/").rstrip("/")

    def counterpart(self, folder: str) -> str:
        """The folder of the tree that the compiler searches in place of an original one."""
        return os.path.join(self._output, self.twin_folder(folder)).rstrip("/")

    def sources_of(self, twin: str) -> list[str]:
        """The existing originals below BASE_DIR that land on a twin."""
        candidates = [twin]
        for old, new, _ in reversed(self._renames):
            if new and len(candidates) < 64:
                candidates += [path.replace(new, old) for path in candidates if new in path]
        sources = filterfalse(
            self.is_override_in_place, (self._base + path for path in dict.fromkeys(candidates))
        )
        return [source for source in sources if os.path.isfile(source) and self._place(source) == twin]

    def _place(self, path: str) -> str:
        if folder := self._override_dir(path):
            return path[len(folder) + 1 :]
        if self.is_in_base(path):
            stays = not self._renames or (not path.endswith("/") and self.is_override_in_place(path))
            return path[len(self._base) :] if stays else self._rename(path[len(self._base) :])
        if is_below(path, self._build):
            return _BUILD + path[len(self._build) :]
        parts = os.path.relpath(path, self._base).split("/")
        return "/".join(_PARENT if part == ".." else part for part in parts)

    def _rename(self, original: str) -> str:
        path = original
        for old, new, number in self._renames:
            if old in path:
                path = path.replace(old, new)
                self.used_rules.add(number)
        if path.startswith("/") or ".." in path.split("/"):
            raise UserError(
                f"{self._base}{original}: the [paths] rules move this out of the tree, to '{path}'. "
                "Correct them."
            )
        return "/".join(part for part in path.split("/") if part not in ("", ".")) + "/" * path.endswith("/")


def claim(files: dict[str, str], twin: str, source: str) -> None:
    """Give a twin to a source, unless another one has it."""
    if files.setdefault(twin, source) != source:
        raise UserError(
            f"{files[twin]} and {source} would both become {twin} in the generated tree. "
            "Exclude one of them, name a hand-written one in OVERRIDES, or change the [paths] rules."
        )
