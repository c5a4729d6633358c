"""The files by which Ninja and Make learn what a tree depends on, and what has changed in it."""

from __future__ import annotations

import os

from ..tree.files import (
    HEADER_SUFFIXES,
    is_below,
    remove,
    signature,
    suffix,
    write_atomically,
    write_if_changed,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..tree.generate import Tree
    from .request import BuildRequest


def public_headers(generator: Tree) -> set[str]:
    """The twins that a consumer can include by name."""
    folders = [f"/{folder}" for folder in generator.plan.include_dirs]
    return {
        twin
        for twin in generator.records
        if suffix(twin) in HEADER_SUFFIXES and any(is_below(f"/{twin}", folder) for folder in folders)
    }


def announce_followed_headers(request: BuildRequest, generator: Tree) -> None:
    """Tell Ninja of changes to headers that the plan does not hold."""
    if "Ninja" not in request.generator:
        return
    followed = generator.records.keys() - set(generator.plan.twins())
    changed = generator.graph.reaching((followed & generator.written) | generator.redirected, -1)
    for twin in request.units:
        stamp = request.path(f"units/{twin}.stamp")
        if twin in changed or not os.path.exists(stamp):
            write_atomically(stamp, b"")
    if request.is_library:
        for twin in (public_headers(generator) - followed) & changed:
            os.utime(f"{request.output_dir}/{twin}")
    # The depfile lists followed headers, and Ninja would run us again for one that is newer than our start.
    for twin in followed.intersection(generator.written):
        time = min(os.stat(generator.records[twin].source).st_mtime_ns, request.started_ns - 1_000_000_000)
        os.utime(f"{request.output_dir}/{twin}", ns=(time, time))


def write_depfile(request: BuildRequest, generator: Tree, others: list[str]) -> None:
    searched = filter(os.path.isdir, map(_existing_folder, generator.folders.listings))
    folders = [folder for folder in searched if not _is_written_by_builds(folder, request)]
    # Ninja remakes its declared outputs by itself, and would take them for a cycle here.
    declared = set(generator.plan.twins() if "Ninja" in request.generator else ())
    twins = [f"{request.output_dir}/{twin}" for twin in generator.records if twin not in declared]
    sources = [record.source for record in generator.records.values()]
    paths = sorted({*sources, *folders, *twins, *others, *request.hooks, *generator.inputs.tool_paths})
    text = _escape(request.path("stamp")) + ":" + "".join(f" \\\n  {_escape(path)}" for path in paths) + "\n"
    if write_if_changed(request.path("stamp.d"), os.fsencode(text)) and request.make_memory:
        remove(request.make_memory)  # Make's generator only ever adds to what it has seen.


def write_stamp(request: BuildRequest, generator: Tree) -> None:
    stamp = request.path("stamp")
    write_atomically(stamp, b"")
    for record in generator.records.values():
        if record.signature and record.signature != _signature_now(record.source):
            os.utime(stamp, (1, 1))  # It was edited while we ran, so the next build must run us again.


def _signature_now(path: str) -> str:
    try:
        return signature(os.stat(path))
    except OSError:
        return ""


def _existing_folder(folder: str) -> str:
    while folder != "/" and not os.path.isdir(folder):
        folder = os.path.dirname(folder)
    return folder


def _is_written_by_builds(folder: str, request: BuildRequest) -> bool:
    if not is_below(folder, request.binary_dir):
        return False
    # Fetched projects lie in the build folder, but no build writes to them.
    is_fetched = is_below(request.base_dir, request.binary_dir) and is_below(folder, request.base_dir)
    return not is_fetched or os.path.isdir(f"{request.base_dir}/CMakeFiles")


def _escape(path: str) -> str:
    return path.replace(" ", "\\ ").replace("#", "\\#").replace("$", "$$")
