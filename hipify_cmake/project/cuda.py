"""HIPIFY_PLATFORM=nvidia: a target compiles its original sources as CUDA, and links NVIDIA's libraries."""

import os
from dataclasses import replace
from pathlib import Path

from ..tree.files import UNIT_SUFFIXES, suffix
from . import watch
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
    sources = [
        source
        for source in (*tree.selection.selected.values(), *_replaced_units(project, tree))
        if project.units.language(name, source) not in ("", "HIP") or source in survey.generated
    ]
    plan.append(
        name, "SOURCES", *under_conditions(tree, {path: path for path in sources}), *tree.other_sources
    )


def _replaced_units(project: Project, tree: Tree) -> list[str]:
    """Where an excluded file has an override, NVIDIA needs the original in its place."""
    folder = tree.arguments.single.get("OVERRIDE_DIR")
    if not folder:
        return []
    watch.watch_overrides(project.plan, folder)
    originals = (Path(tree.options.base_dir, path.relative_to(folder)) for path in Path(folder).rglob("*"))
    return sorted(str(path) for path in originals if suffix(str(path)) in UNIT_SUFFIXES and path.is_file())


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
