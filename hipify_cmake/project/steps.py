"""Adds the commands that translate the trees at build time, and those that compare linked trees."""

import os
from dataclasses import replace

from ..build.state import HEADER_LIST, LINKER_SCRIPT, UNDECLARED_STAMP, TreeState, standard_file
from ..options import CHOICES
from ..tree.files import is_below
from .model import Project, Tree


def step_target(project: Project, tree: Tree) -> str:
    """A call makes `<target>_hipify` at once, for the rest of the CMakeLists, and in its own folder."""
    return f"{tree.name}_step" if tree.name in project.survey.all_targets else tree.name


def trees_seen_by(project: Project, name: str) -> list[Tree]:
    linked = (tree for other in project.survey.visible(name) for tree in project.trees_of.get(other, ()))
    return [*project.trees_of.get(name, ()), *(tree for tree in linked if tree.options.include_dirs)]


def add_translation(project: Project, tree: Tree, awaited: list[str], libraries: dict[str, str]) -> None:
    """`libraries` has the state folder of each tree that offers headers, by its output folder."""
    plan, survey, step = project.plan, project.survey, step_target(project, tree)
    is_ninja = "Ninja" in survey.project["GENERATOR"]
    architectures = plan.targets[tree.target].entries("HIP_ARCHITECTURES")
    state = TreeState(
        folder=tree.state_dir,
        name=tree.name,
        target=tree.target,
        options=replace(tree.options, architectures=tuple(architectures)),
        selection=tree.selection,
        is_whole=project.is_whole(tree.target),
        published=tree.published,
        werror=survey.folders[tree.arguments.source_dir].is_on("HIPIFY_WERROR"),
        installed=survey.installed if survey.platform == "amd" else None,
        old_languages=tree.old_languages,
        libraries=libraries,
        make_memory="" if is_ninja else f"{survey.binary_dir}/CMakeFiles/{step}.dir/compiler_depend.internal",
    )
    state.save()
    byproducts = [f"{tree.options.output_dir}/{twin}" for twin in tree.selection.twins()]
    byproducts += map(state.path, (LINKER_SCRIPT, HEADER_LIST, UNDECLARED_STAMP))
    byproducts += [standard_file(state.folder, language) for language in tree.old_languages]
    # The twins are byproducts: as outputs, Make would touch them all.
    plan.call(
        "add_custom_command",
        *("OUTPUT", state.stamp, "BYPRODUCTS", *byproducts),
        *("COMMAND", *survey.project.entries("BACKEND"), "translate", state.folder),
        *("DEPENDS", state.file, "DEPFILE", state.depfile),
        *("COMMENT", f"Translating {tree.target} for AMD", "VERBATIM"),
    )
    # Installing an interface library needs its tree, even if nothing here links it.
    is_wanted = survey.platform == "none" or not plan.compiles(tree.target)
    plan.call("add_custom_target", step, *["ALL"] * is_wanted, "DEPENDS", state.stamp)
    plan.depend(step, awaited)
    for name in (tree.target, f"{tree.target}_hipify"):
        plan.depend(name, [step] * (name != step))
    # The step learns the include folders and the definitions from the compile commands.
    plan.targets[tree.target]["EXPORT_COMPILE_COMMANDS"] = "ON"


def add_comparison(project: Project, name: str, trees: list[Tree]) -> None:
    """Where trees are translated differently, a target must not see one header in two forms."""
    plan, survey = project.plan, project.survey

    def way(tree: Tree) -> object:
        options = tree.options
        files = (*options.rules, *options.hooks, *options.override_dirs, *options.overrides)
        return files, any(files) and options.base_dir, *(getattr(options, name) for name in CHOICES)

    if len(set(map(way, trees))) < 2:
        return
    stamp, step = f"{survey.binary_dir}/CMakeFiles/hipify/{name}.agreed", f"{name}_hipify_agreement"
    states = [tree.state_dir for tree in trees]
    plan.call(
        "add_custom_command",
        *("OUTPUT", stamp, "COMMAND", *survey.project.entries("BACKEND"), "compare", name, stamp, *states),
        *("DEPENDS", *(f"{state}/{HEADER_LIST}" for state in states)),
        *("COMMENT", f"Comparing the translated headers that {name} sees", "VERBATIM"),
    )
    plan.call("add_custom_target", step, *["ALL"] * (survey.platform == "none"), "DEPENDS", stamp)
    plan.depend(step, (step_target(project, tree) for tree in trees))
    plan.depend(name, [step])
    plan.targets[name]["EXPORT_COMPILE_COMMANDS"] = "ON"


def watch_undeclared_headers(project: Project, name: str, trees: list[Tree]) -> None:
    """A unit that is not translated may include a twin that no configure has declared."""
    survey = project.survey
    stamps = [
        f"{tree.state_dir}/{UNDECLARED_STAMP}"
        for tree in trees
        if tree.target == name or any(is_below(folder, survey.binary_dir) for folder in tree.public)
    ]
    files = [unit.path for unit in project.units.of(name) if os.path.isabs(unit.path)]
    if stamps and files and name not in project.converted and "Ninja" in survey.project["GENERATOR"]:
        properties = ("APPEND", "PROPERTY", "OBJECT_DEPENDS", *stamps)
        project.plan.call("set_property", "SOURCE", *files, "TARGET_DIRECTORY", name, *properties)
