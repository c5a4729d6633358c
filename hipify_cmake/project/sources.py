"""Chooses a tree's files, without reading any, and makes them its target's sources."""

import os
from collections.abc import Iterable
from dataclasses import replace

from ..dropin import genex
from ..tree.files import is_below
from ..tree.inputs import Inputs
from ..tree.output import refuse_foreign_file
from ..tree.selection import Selector, check_folders
from . import watch
from .model import Project, Tree
from .plan import check_path
from .survey import Properties


def select_files(project: Project, tree: Tree, awaited: Iterable[str] = ()) -> None:
    """The build generates the `awaited` files before it translates."""
    plan, survey = project.plan, project.survey
    # Include folders may be build folders, or lie around them.
    skipped = [
        os.path.dirname(f) if "/amdgpu/" in f and is_below(f, survey.binary_dir) else f
        for f in project.output_dirs
    ]
    skipped = [*tree.options.skipped_dirs, *skipped, f"{survey.binary_dir}/_deps"]
    named = tuple(dict.fromkeys([*(unit.path for unit in tree.units), *tree.forced]))
    tree.options = options = replace(tree.options, sources=named, skipped_dirs=tuple(dict.fromkeys(skipped)))
    check_folders(replace(options, output_dir=tree.published))
    inputs = Inputs(options)
    selector = Selector(inputs)
    # Any other generated header may need this target first, so waiting for it would be a cycle.
    tree.selection = selection = selector.select(list(awaited), withheld=survey.generated)
    for twin in selection.twins():  # The clean target would delete it.
        refuse_foreign_file(f"{options.output_dir}/{check_path(twin)}")
    watch.watch_selection(plan, inputs, selector)
    if selection.unused_patterns:
        lines = (f"{path}:{line}: {message}" for path, line, message in selection.unused_patterns)
        plan.say("WARNING", "\n".join([f"in the patterns of {tree.target}:", *lines]))
    sources = selection.selected.values()
    plan.ask_for_properties(tree.target, sources)
    plan.ask_if_generated(
        f for f in (*sources, *selection.offered.values()) if is_below(f, survey.binary_dir)
    )
    for source in sources:
        # In the build folder it may still come from file(GENERATE).
        if not (os.path.lexists(source) or source in survey.generated or is_below(source, survey.binary_dir)):
            plan.say(
                "FATAL_ERROR",
                f"{options.origin}: the source {source} of {tree.target} does not exist, and no command "
                "generates it. Correct its name.",
            )


def under_conditions(tree: Tree, paths: dict[str, str]) -> list[str]:
    """Entries for SOURCES: for each original, its path under the conditions that the original has."""
    conditions: dict[str, list[str]] = {}
    for unit in tree.units:
        conditions.setdefault(unit.path, []).append(unit.condition.replace(";", "$<SEMICOLON>"))
    return [
        path if "1" in (either := conditions.get(source, ["1"])) else f"$<$<OR:{','.join(either)}>:{path}>"
        for source, path in paths.items()
    ]


def find_twins(project: Project, tree: Tree) -> None:
    """Each twin that is compiled gets the properties of its original, and HIP for CUDA."""
    survey = project.survey
    named = {tree.layout.twin(unit.path): unit for unit in tree.units}
    forced = set(tree.forced) - {unit.path for unit in tree.units}
    for twin, source in tree.selection.selected.items():
        unit = named.get(twin)
        source = unit.path if unit else source  # An override stands under the name of the file it replaces.
        language = project.units.language(tree.target, source, unit.owner if unit else "")
        if not language or source in forced:
            continue
        properties = Properties(survey.source(tree.target, source), GENERATED="ON")
        if language in ("CUDA", "HIP"):
            language = "HIP"
            _convert_settings(project, tree, source, properties)
        # With none, nothing is compiled, but the compile commands have to tell the include folders.
        properties["LANGUAGE"] = "CXX" if survey.platform == "none" else language
        tree.twins[twin] = (source, properties)


def _convert_settings(project: Project, tree: Tree, source: str, properties: Properties) -> None:
    if any(key.startswith(("COMPILE_", "INCLUDE_")) for key in properties):
        settings = project.plan.settings(source, may_be_for_clang=not tree.is_converted, is_file=True)
        flags = settings.flags(properties["COMPILE_FLAGS"])
        properties.update(
            COMPILE_DEFINITIONS=settings.definitions(properties["COMPILE_DEFINITIONS"]),
            COMPILE_FLAGS=properties["COMPILE_FLAGS"] if flags is None else "",
            COMPILE_OPTIONS=genex.join([flags, settings.options(properties["COMPILE_OPTIONS"])]),
            INCLUDE_DIRECTORIES=settings.conditions(properties["INCLUDE_DIRECTORIES"]),
        )


def attach_twins(project: Project, tree: Tree) -> None:
    plan, paths = project.plan, {}
    alike: dict[tuple[str, ...], list[str]] = {}
    for twin, (source, properties) in tree.twins.items():
        paths[source] = f"{tree.options.output_dir}/{twin}"
        words = tuple(word for pair in properties.items() if pair[1] for word in pair)
        alike.setdefault(words, []).append(paths[source])
    for words, files in alike.items():
        plan.call(
            "set_source_files_properties", *files, "TARGET_DIRECTORY", tree.target, "PROPERTIES", *words
        )
    plan.append(tree.target, "SOURCES", *under_conditions(tree, paths), *tree.other_sources)
