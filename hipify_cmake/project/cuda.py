"""HIPIFY_PLATFORM=nvidia: a target compiles its original sources as CUDA, and links NVIDIA's libraries."""

import os
from dataclasses import replace
from itertools import filterfalse

from ..tree.files import UNIT_SUFFIXES, suffix
from ..tree.inputs import Inputs
from ..tree.selection import Selector
from . import watch
from .arguments import options_of
from .model import Project, Tree
from .sources import select_files, under_conditions


def attach_originals(project: Project, tree: Tree) -> None:
    plan, survey, name = project.plan, project.survey, tree.target
    folders = tree.options.include_dirs
    plan.add_usage(name, "INCLUDE_DIRECTORIES", *(f"$<BUILD_INTERFACE:{folder}>" for folder in folders))
    plan.append(
        name, "HIPIFY_PUBLIC_DIRS", *folders, *(project.public_folders(name) if tree.is_converted else ())
    )
    for library in project.libraries_named_by(tree):
        plan.add_usage(name, "LINK_LIBRARIES", survey.installed[library])
    tree.options = replace(tree.options, include_dirs=())
    select_files(project, tree)
    originals = filterfalse(tree.layout.is_override, tree.selection.selected.values())
    sources = [
        source
        for source in dict.fromkeys((*originals, *_replaced_units(project, tree)))
        if project.units.language(name, source) not in ("", "HIP") or source in survey.generated
    ]
    plan.append(
        name, "SOURCES", *under_conditions(tree, {path: path for path in sources}), *tree.other_sources
    )


def _replaced_units(project: Project, tree: Tree) -> list[str]:
    """Where an excluded file has an override, NVIDIA needs the original in its place."""
    for_amd = options_of(tree.arguments, project.survey)
    if not (for_amd.overrides or for_amd.override_dirs):
        return []
    inputs = Inputs(replace(for_amd, hooks=()))
    layout, selector = inputs.layout, Selector(inputs)
    twins = [layout.twin(path) for path in selector.overrides() if suffix(path) in UNIT_SUFFIXES]
    watch.watch_selection(project.plan, inputs, selector)
    originals = {path for twin in twins for path in (f"{for_amd.base_dir}/{twin}", *layout.sources_of(twin))}
    return sorted(path for path in originals if os.path.isfile(path) and not layout.is_override(path))


def use_cuda(project: Project, name: str) -> None:
    plan, survey, target = project.plan, project.survey, project.plan.targets[name]
    plan.add_system_folders(name, *survey.includes)
    files = [file for file in dict.fromkeys(survey.installed.values()) if file]
    if not target["CUDA_RUNTIME_LIBRARY"]:
        files.append(survey.project["RUNTIME"])
        target["CUDA_RUNTIME_LIBRARY"] = "Shared" if name in project.declared else ""
    # The linker infers the libraries: of those that are installed it keeps the ones that the objects use.
    plan.add_usage(name, "LINK_LIBRARIES", f"-Wl,--push-state,--as-needed,{','.join(files)},--pop-state")
    # CMake cannot see into that option, so it needs the folders for the run path.
    folders = dict.fromkeys(map(os.path.dirname, files))
    plan.add_usage(name, "LINK_DIRECTORIES", *(folder for folder in folders if not folder.endswith("/stubs")))
    # A target that was added before the language was enabled has none.
    target["CUDA_ARCHITECTURES"] = target["CUDA_ARCHITECTURES"] or survey.project["CUDA_ARCHITECTURES"]
