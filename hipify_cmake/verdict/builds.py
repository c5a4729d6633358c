"""The project of a configured build: its trees, and its units with their commands. The build is only read."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..build.compile_commands import configured_trees, read_database
from ..build.state import TreeState, standard_file
from ..errors import UserError
from ..options import Options
from ..tree.files import DEVICE_SUFFIXES, UNIT_SUFFIXES, is_below, read_bytes, suffix
from ..tree.generate import Progress, Tree, translate_tree
from .commands import units_of_entry
from .project import Project, Target, Unit


class BuildLoader:
    def __init__(self, folder: str, progress: Progress) -> None:
        self._progress = progress
        self._trees = configured_trees(os.path.abspath(folder))
        if not self._trees:
            raise UserError(
                f"{folder}: this build has no targets for AMD. Configure one that has, or name the sources' "
                "folder without -B."
            )
        # As CMake spells it, which may differ by a link.
        self._folder = self._trees[0][1].binary_dir
        self._compiled = [unit for entry in read_database(self._folder) for unit in units_of_entry(entry)]

    def __call__(self, scratch: str, replaced: Mapping[str, bytes]) -> Project:
        if scratch and any(state.installed is None for state, _ in self._trees):
            raise UserError(
                f"{self._folder}: compiling needs ROCm, and this build has HIPIFY_PLATFORM=none. "
                "Configure one for amd."
            )
        named = [options.output_dir for _, options in self._trees]
        places = {folder: f"{scratch}/{number}" if scratch else folder for number, folder in enumerate(named)}
        any_tree = re.compile(f"(?:{'|'.join(map(re.escape, sorted(named, reverse=True)))})(?=[/=]|$)")
        targets = []
        with self._progress(len(self._trees)) as advance:
            for state, options in self._trees:
                place = places[options.output_dir]
                tree = self._translate(state, options, scratch and place, replaced)
                units = [
                    replace(
                        unit, command=tuple(any_tree.sub(lambda m: places[m[0]], w) for w in unit.command)
                    )
                    for unit in self._units(state, tree)
                ]
                targets.append(Target(tree, units, place))
                advance(1)
        sources = {path for state, _ in self._trees for path in state.selection.selected.values()}
        unmade = sorted(filter(self._is_unmade, sources))
        return Project(self._source_dir(), targets, self._folder, unmade=unmade)

    def _translate(
        self, state: TreeState, options: Options, place: str, replaced: Mapping[str, bytes]
    ) -> Tree:
        present = {name: path for name, path in state.selection.selected.items() if not self._is_unmade(path)}
        return translate_tree(
            replace(options, output_dir=place, manifest_path=""),
            selection=replace(state.selection, selected=present),
            replaced=replaced,
        )

    def _is_unmade(self, path: str) -> bool:
        return is_below(path, self._folder) and not os.path.exists(path)

    def _units(self, state: TreeState, tree: Tree) -> Iterator[Unit]:
        """Of a build with several configurations, the first."""
        if state.installed is None:  # Nothing is compiled, so there are no commands.
            for source in sorted(tree.selection.selected.values()):
                if suffix(source) in UNIT_SUFFIXES:
                    yield Unit(source, suffix(source) in DEVICE_SUFFIXES, state.target)
            return
        # The build step writes these files, and may not have run yet.
        standard = tree.inputs.rocm.least_standard(tree.libraries) if state.old_languages else 0
        standard_files = {f"@{standard_file(state.folder, language)}" for language in state.old_languages}
        folder, seen = state.options.output_dir, set()
        for unit in self._compiled:
            record = is_below(unit.source, folder) and tree.records.get(unit.source[len(folder) + 1 :])
            if record and (unit.source, unit.target) not in seen:
                seen.add((unit.source, unit.target))
                command = [word for word in unit.command if word not in standard_files]
                if standard and len(command) < len(unit.command):
                    command.append(f"-std=gnu++{standard}")
                yield replace(unit, source=record.source, command=tuple(command))

    def _source_dir(self) -> str:
        cache = read_bytes(f"{self._folder}/CMakeCache.txt")
        found = re.search(rb"(?m)^CMAKE_HOME_DIRECTORY:\w+=(.*)$", cache)
        return os.fsdecode(found[1]) if found else self._trees[0][1].base_dir
