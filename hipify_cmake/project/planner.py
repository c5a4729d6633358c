"""Answers the survey of a project with its plan."""

import os
from dataclasses import replace
from pathlib import Path

from ..build.state import save_index
from ..tree.files import write_if_changed
from . import cuda, rocm, sources, steps
from .conversion import Conversion
from .forced_headers import ForcedHeaders
from .generated import GeneratedFiles
from .mirror import Mirror
from .model import Project
from .plan import Plan
from .survey import Survey
from .torch import TorchProfile


def plan_project(survey_path: str) -> None:
    """Writes the plan beside the survey, with the questions whose answers would change it."""
    plan = Plan(survey := Survey(survey_path))
    project = Project(plan)
    if survey.platform == "nvidia":
        _plan_for_nvidia(project)
    else:
        _plan_for_amd(project)
    if survey.platform == "none":
        _leave_out_of_build(project)
    else:
        _require_sources(project)
    if survey.platform == "amd":
        plan.call("_hipify_finish_installations", survey_path)
        editor = (*survey.project.entries("BACKEND"), "editor", survey_path)
        plan.call("add_custom_target", "hipify_clangd", "COMMAND", *editor, "VERBATIM")
    save_index(survey.binary_dir, [tree.state_dir for tree in project.trees if survey.platform != "nvidia"])
    for name, code in (("plan", plan.code()), ("questions", "".join(plan.questions))):
        write_if_changed(str(Path(survey_path).with_name(f"{name}.cmake")), os.fsencode(code))


def _apply_torch_profile(project: Project) -> list[str]:
    """Returns PyTorch's include folders."""
    trees = [tree for tree in project.trees if tree.options.profile == "torch"]
    if not trees:
        return []
    profile = TorchProfile(project.plan, trees[0].target, trees[0].arguments.source_dir)
    for tree in trees:
        tree.options = replace(tree.options, profile_variant=profile.generation)
    for name in dict.fromkeys(tree.target for tree in trees):
        profile.apply(name)
    return profile.include_dirs


def _plan_for_nvidia(project: Project) -> None:
    _apply_torch_profile(project)
    for tree in project.trees:
        cuda.attach_originals(project, tree)
    for name in project.trees_of:
        cuda.use_cuda(project, name)


def _plan_for_amd(project: Project) -> None:
    plan, is_compiled = project.plan, project.survey.platform == "amd"
    Conversion(project).convert()
    mirror, generated = Mirror(project), GeneratedFiles(project)
    mirror.unmirrored = _apply_torch_profile(project)
    seen = {name: steps.trees_seen_by(project, name) for name in plan.targets if plan.compiles(name)}
    shared = {tree for trees in seen.values() if len(trees) > 1 for tree in trees}
    for tree in project.trees:
        name, forced = tree.target, ForcedHeaders(project, tree)
        is_final = plan.targets[name]["TYPE"] in ("EXECUTABLE", "MODULE_LIBRARY")
        is_library = not (is_final and project.is_whole(name))
        tree.options = replace(tree.options, is_library=is_library, is_shared=tree in shared)
        forced.redirect_for_target()
        if plan.compiles(name):
            mirror.give_to_target(tree)
            mirror.let_wrappers_through(tree)
        mirror.offer_to_consumers(tree)
        sources.select_files(project, tree, generated.listed_by(name))
        if plan.compiles(name):
            sources.find_twins(project, tree)
            mirror.give_to_twins(tree)
            forced.redirect_for_twins()
            sources.attach_twins(project, tree)
    for name in project.trees_of if is_compiled else ():
        rocm.use_rocm(project, name)
        for tree in project.trees_of[name]:
            rocm.use_libraries(project, tree)
    libraries = {
        tree.options.output_dir: tree.state_dir for tree in project.trees if tree.options.include_dirs
    }
    for tree in project.trees:
        steps.add_translation(project, tree, generated.awaited_by(tree), libraries)
    for name, trees in seen.items():
        steps.add_comparison(project, name, trees)
        steps.watch_undeclared_headers(project, name, trees)


def _require_sources(project: Project) -> None:
    for name, calls in project.declared.items():
        # A converted target's objects may come from a link.
        if not project.plan.targets[name]["SOURCES"] and name not in project.converted:
            project.plan.say(
                "FATAL_ERROR",
                f"{calls[0].origin}: {name} has no file to compile. Check its SOURCES, GLOB and EXCLUDE, and "
                ".hipifyignore; patterns are relative to BASE_DIR.",
            )


def _leave_out_of_build(project: Project) -> None:
    """HIPIFY_PLATFORM=none generates the trees, and builds nothing that needs them."""
    survey, needing = project.survey, dict[str, list[str]]()
    for name, target in survey.all_targets.items():
        linked = survey.linked(name) if name in survey.targets else []
        for other in (*linked, *target.entries("MANUALLY_ADDED_DEPENDENCIES")):
            needing.setdefault(other, []).extend([name] * (not target.is_on("IMPORTED")))
    left_out = [name for name, trees in project.trees_of.items() if trees]
    for name in left_out:  # It grows.
        left_out += needing.pop(name, ())
    project.plan.call(
        "set_property", "TARGET", *dict.fromkeys(left_out), "PROPERTY", "EXCLUDE_FROM_ALL", "ON"
    )
