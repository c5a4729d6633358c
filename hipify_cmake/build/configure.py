"""The configure step: choose the files, and tell CMake about them. No source is read."""

from __future__ import annotations

import os

from ..tree.exclusions import IGNORE_FILE
from ..tree.files import DEVICE_SUFFIXES, UNIT_SUFFIXES, suffix, write_if_changed
from ..tree.inputs import Inputs
from ..tree.output import refuse_foreign_file
from ..tree.selection import Selector
from . import watch
from .cmake_text import assignment, check_path
from .request import BuildRequest, save_plan


def _language(path: str) -> str:
    if suffix(path) not in UNIT_SUFFIXES:
        return "NONE"
    return "HIP" if suffix(path) in DEVICE_SUFFIXES else "C" if path.endswith(".c") else "CXX"


def configure(state_dir: str) -> None:
    request = BuildRequest(state_dir)
    inputs = Inputs(request.options())
    selector = Selector(inputs)
    plan = selector.select()
    save_plan(state_dir, plan)
    for twin in plan.twins():  # The clean target would delete it.
        refuse_foreign_file(f"{request.output_dir}/{twin}")

    flat, recursive = watch.globs(selector.listings, selector.suffixes, request.binary_dir)
    flat.append(f"{watch.literal(request.base_dir)}/{IGNORE_FILE}")
    if request.override_dir:
        recursive.append(f"{watch.literal(request.override_dir)}/[!.]*[!~]")
    named = {inputs.layout.twin(source): source for source in request.sources}
    sources = [named.get(twin, source) for twin, source in plan.selected.items()]
    lists = {
        # The next three run in parallel. An override stands under the name of the source that it replaces.
        "twins": list(map(check_path, plan.selected)),
        "sources": list(map(check_path, sources)),
        "languages": list(map(_language, plan.selected)),
        "all_twins": list(map(check_path, plan.twins())),
        "twin_include_dirs": [
            os.path.join(request.output_dir, twin).rstrip("/") for twin in plan.include_dirs
        ],
        "flat_globs": flat,
        "recursive_globs": recursive,
        "configure_depends": [*request.rules, *filter(None, [inputs.exclusions.ignore_file])],
        "warnings": ["\n".join(f"{path}:{line}: {message}" for path, line, message in plan.unused_patterns)],
    }
    code = "".join(assignment(f"plan_{name}", *values) for name, values in lists.items())
    write_if_changed(request.path("plan.cmake"), os.fsencode(code))
