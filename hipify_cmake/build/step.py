"""The build step: bring one tree up to date, and decide whether its target may be compiled."""

from __future__ import annotations

import os

from ..options import Folder, LinkedTree
from ..toolchain.libraries import LIBRARIES
from ..translate.codes.code import ERROR, NOTE, WARNING
from ..translate.result import SURELY
from ..tree.files import is_below, remove, write_if_changed
from ..tree.generate import Tree, translate_tree
from ..tree.inputs import PACKAGE
from ..tree.selection import Selection as Plan
from ..tree.twins import identity
from ..tree.verdict import Finding, Verdict
from . import graph_files
from .compile_commands import read_flags
from .request import BuildRequest, load_plan


def build(state_dir: str) -> tuple[list[Finding], list[Finding]]:
    """Returns the findings to print, and those of them that fail the build."""
    request = BuildRequest(state_dir)
    request.read(request.path("project.txt"))
    remove(request.path("stamp"))
    database = f"{request.binary_dir}/compile_commands.json"
    flags = read_flags(database, request.target, request.output_dir)
    request.definitions = [text for text in flags.definitions if not text.startswith(("HIPIFY_", "__HIP"))]
    linked, linked_plans = _sort_folders(request, flags.include_dirs)

    generator = translate_tree(request.options(linked), selection=load_plan(state_dir))
    graph_files.announce_followed_headers(request, generator)

    verdict = Verdict(generator)
    _write_linker_script(request, verdict)
    _write_header_list(request, generator)
    graph_files.write_depfile(request, generator, [*filter(os.path.exists, [database]), *linked_plans])
    fatal = [finding for finding in verdict.findings if _is_fatal(finding, request.werror)]
    if not fatal:
        graph_files.write_stamp(request, generator)
    quiet = generator.unchanged_sources()
    return [f for f in verdict.findings if f.path not in quiet or _is_fatal(f, request.werror)], fatal


def _is_fatal(finding: Finding, werror: bool) -> bool:
    if finding.severity == ERROR and (finding.kind.wrong_answer or finding.code == "missing-library"):
        return True
    return werror and finding.severity != NOTE


def _sort_folders(request: BuildRequest, folders: list[str]) -> tuple[dict[str, Folder], list[str]]:
    """Set the folders to search, and return those that are other trees', with the plans that say so."""
    linked = {}
    plans: dict[str, Plan] = {}
    others = list(zip(request.other_outputs, request.other_states, strict=True))
    for folder in folders:
        if is_below(folder, request.output_dir) or _is_toolkit(folder, request):
            continue
        if owner := next((other for other in others if is_below(folder, other[0])), None):
            plan = plans[owner[1]] = plans.get(owner[1]) or load_plan(owner[1])
            twin = folder[len(owner[0]) + 1 :]
            if twin not in plan.include_dirs:
                continue
            linked[folder] = Folder(
                plan.include_dirs[twin],
                linked=LinkedTree(twin, {s: (t, plan.overrides.get(t, s)) for s, t in plan.public.items()}),
            )
        request.search_dirs.append(folder)
    return linked, [f"{state}/plan.json" for state in plans]


def _is_toolkit(folder: str, request: BuildRequest) -> bool:
    """NVIDIA's and AMD's own headers are never a part of the project, however they got on the path."""
    return folder in (*request.rocm_includes, f"{PACKAGE}/include/overlay") or os.path.exists(
        f"{folder}/crt/host_defines.h"
    )


def _write_linker_script(request: BuildRequest, verdict: Verdict) -> None:
    """The target links this file, so an edit that starts to use a library needs no configure."""
    installed = dict(entry.split("=", 1) for entry in request.installed)
    files = []
    for name, (certainty, source, line) in sorted(verdict.libraries.items()):
        if name in installed:
            files.append(installed[name])
        elif request.platform == "amd":
            library = LIBRARIES[name]
            message = f"this file needs {library.title}, which was not found"
            severity = ERROR if certainty == SURELY else WARNING
            help = f"{library.remedy} Or exclude the file where HIPIFY_{name}_FOUND is false."
            verdict.add(Finding(source, "missing-library", severity, line, 1, message, help))
    lines = [f'INPUT("{file}")\n' for file in dict.fromkeys(files) if file]
    script = "".join(["/* The ROCm libraries that the translated sources use. */\n", *lines])
    write_if_changed(request.path("libraries.ld"), os.fsencode(script))


def _write_header_list(request: BuildRequest, generator: Tree) -> None:
    """For the check that linked trees agree: each included file, what it became, and who can reach it."""
    if not request.is_shared:
        write_if_changed(request.path("headers.txt"), b"")
        return
    public = generator.graph.reached_from(graph_files.public_headers(generator))
    lines = [
        f"{'public' if twin in public else 'private'} {record.meaning} "
        f"{identity(twin, record.source, generator.inputs)}\n"
        for twin, record in sorted(generator.records.items())
        if twin not in generator.plan.forwarded and (twin in public or twin not in request.units)
    ]
    write_if_changed(request.path("headers.txt"), os.fsencode("".join(lines)))
