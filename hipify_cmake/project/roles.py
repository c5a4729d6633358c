"""Decides which of a project's targets are converted."""

import re
from collections.abc import Collection

from ..dropin import genex
from ..dropin.cuda_libraries import is_toolkit_folder
from ..errors import UserError
from .linking import cuda_library
from .plan import Plan
from .survey import Survey
from .units import Units


def choose_converted(
    plan: Plan, units: Units, named: Collection[str], declared: Collection[str]
) -> list[str]:
    """Those that hipify_target names; under the drop-in also all that may see a CUDA name."""
    survey = plan.survey
    if not survey.project["IS_DROP_IN"] or survey.platform == "nvidia":
        _refuse_unconverted(plan, units, named, declared)
        return list(named)
    also, skipped = survey.project.entries("ALSO_TARGETS"), survey.project.entries("SKIP_TARGETS")
    for name in (*also, *skipped):
        if name not in survey.all_targets:
            plan.say(
                "WARNING", f"HIPIFY_ALSO_TARGETS or HIPIFY_SKIP_TARGETS names '{name}', which is no target."
            )
    roots = {*named, *declared, *also, *(name for name in survey.targets if _uses_cuda(survey, units, name))}
    return [
        name
        for name in survey.own_targets
        if name not in skipped and not roots.isdisjoint([name, *survey.visible(name)])
    ]


def has_real_cuda(survey: Survey) -> bool:
    return not survey.project["TOOLKIT"] and "CUDA" in survey.project.entries("LANGUAGES")


def _refuse_unconverted(plan: Plan, units: Units, named: Collection[str], declared: Collection[str]) -> None:
    survey = plan.survey
    for name in survey.own_targets if survey.platform == "amd" and not has_real_cuda(survey) else ():
        is_meant = name in declared or survey.folder_of(name)["CMAKE_CUDA_COMPILER_LOADED"]
        if is_meant and name not in named and plan.compiles(name) and units.has_cuda(name):
            raise UserError(
                f"{survey.targets[name]['SOURCE_DIR']}/CMakeLists.txt: {name} has CUDA sources that nothing "
                f"would compile for AMD. Call hipify_target({name}), or add them with hipify_sources."
            )


def _uses_cuda(survey: Survey, units: Units, name: str) -> bool:
    target = survey.targets[name]
    links = [item.text for key in ("", "INTERFACE_") for item in survey.links(name, f"{key}LINK_LIBRARIES")]
    links += [*" ".join(links).split(), target["IMPORTED_LOCATION"]]
    folders = genex.items(f"{target['INCLUDE_DIRECTORIES']};{target['INTERFACE_INCLUDE_DIRECTORIES']}")
    is_own = name in survey.own_targets
    flags = f"{survey.folder_of(name)['CMAKE_CXX_FLAGS'] if is_own else ''} {target['COMPILE_OPTIONS']}"
    return (
        any(cuda_library(survey, link) for link in links)
        or any(is_toolkit_folder(item.text) for item in folders)
        or any(map(is_toolkit_folder, re.findall(r"(?:-I|-isystem) *(/[^\s;>]+)", flags)))
        or (is_own and units.has_cuda(name))
    )


def links_torch(survey: Survey, name: str) -> bool:
    items = survey.links(name, "LINK_LIBRARIES") + [
        item for other in survey.visible(name) for item in survey.links(other, "INTERFACE_LINK_LIBRARIES")
    ]
    links = [item.text for item in items if item.text not in survey.own_targets]
    return any(
        re.fullmatch(r"(.*/lib)?(torch|c10)(_hip|_cuda|_python|_library)?(\.so)?", link) for link in links
    )
