"""The build step: bring one tree up to date, and decide whether its target may be compiled."""

import os
import time
from contextlib import suppress
from pathlib import Path

from ..tree.files import write_if_changed
from ..tree.generate import Tree, translate_tree
from ..tree.manifest import Manifest
from ..tree.output import Output
from ..tree.verdict import Verdict
from . import graph_files
from .agreement import write_header_list
from .compile_commands import compiled_options, database_of
from .fitness import add_missing_libraries, report
from .state import LINKER_SCRIPT, TreeState, standard_file

_MOST_RUNS = 3


def translate(state_dir: str) -> int:
    state, started = TreeState.load(state_dir), Path(state_dir, "started")
    Path(state.stamp).unlink(missing_ok=True)
    # Ninja may date the step by its last byproduct, and so miss a file that was saved while it ran.
    for _ in range(_MOST_RUNS):
        started.touch()
        tree, verdict, inputs = _update(state)
        is_fit = report(verdict.findings, tree.unchanged_sources(), state.werror)
        since = range(started.stat().st_mtime_ns, time.time_ns())
        if not any(_modified(path) in since for path in inputs):
            break
    if is_fit:  # With the time of the start, so that the next build sees what has been saved since.
        started.replace(state.stamp)
    return 0 if is_fit else 1


def _modified(path: str) -> int:
    with suppress(OSError):
        return os.stat(path).st_mtime_ns
    return 0


def _update(state: TreeState) -> tuple[Tree, Verdict, set[str]]:
    """Also returns all that was read."""
    options, inputs = compiled_options(state)
    tree = translate_tree(options, selection=state.selection)
    verdict = Verdict(tree)
    graph_files.announce_changes(state, tree, to_all=_raise_standard(state, tree))
    _write_linker_script(state, tree, verdict)
    write_header_list(state, tree)
    inputs += filter(os.path.exists, [str(database_of(options.binary_dir))])
    return tree, verdict, graph_files.write_depfile(state, tree, [*inputs, *_publish(tree, state.published)])


def _write_linker_script(state: TreeState, tree: Tree, verdict: Verdict) -> None:
    """The target links this file, so an edit that starts to use a library needs no configure."""
    installed = state.installed or {}
    if state.installed is not None:
        add_missing_libraries(verdict, installed)
    lines = ["/* The ROCm libraries that the translated sources use. */\n"]
    # A consumer's definitions may choose a branch or a header that the target's own units leave out.
    possible = tree.libraries | tree.libraries_included_by(tree.records.values()) if installed else set()
    for name in sorted(filter(installed.get, possible)):
        form = 'INPUT("{}")\n' if name in verdict.libraries else 'INPUT(AS_NEEDED("{}"))\n'
        lines.append(form.format(installed[name]))
    write_if_changed(state.path(LINKER_SCRIPT), os.fsencode("".join(lines)))


def _raise_standard(state: TreeState, tree: Tree) -> bool:
    """Returns whether the standard has changed."""
    least = tree.inputs.rocm.least_standard(tree.libraries) if state.old_languages else 0
    option = b"-std=gnu++%d\n" % least if least else b""
    changed = [write_if_changed(standard_file(state.folder, each), option) for each in state.old_languages]
    if least and any(changed):
        print(f"hipify-cmake: {state.target} is compiled as C++{least}, which hipCUB and rocThrust need.")
    return any(changed)


def _publish(tree: Tree, folder: str) -> set[str]:
    """Keeps a copy of the tree in a folder. Returns the folders to watch."""
    if not folder:
        return set()
    with Output(folder) as output:
        output.refuse_sources(tree.options.base_dir)
        known, staged = output.manifest.records, {}
        for twin, record in tree.records.items():
            is_known = twin in known and known[twin].checksum == record.checksum
            if not (is_known and output.is_untouched(twin, record)):
                staged[twin] = output.stage(twin, Path(tree.options.output_dir, twin).read_bytes())
        output.commit({twin: file for twin, file in staged.items() if file}, tree.records)
        Manifest(records=tree.records).save(output.manifest_path, Manifest())
    return graph_files.settled_folders(folder, tree.records)
