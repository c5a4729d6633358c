"""The one way from options to a tree: select the files, follow their includes, translate and write them."""

import os
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..options import Options
from .files import is_below
from .folders import Folders
from .graph import Graph
from .inputs import Inputs
from .manifest import Manifest, Record
from .output import Output
from .reach import Reach
from .search import Search
from .selection import Selection, Selector
from .store import Store
from .twins import Job, translate_file

# Takes the number of files, and gives a function to call with each number of files that are done.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]


@dataclass
class Tree:
    inputs: Inputs
    selection: Selection
    search: Search
    folders: Folders
    graph: Graph
    # By twin.
    records: dict[str, Record]
    # By path: the files of SYSTEM folders and linked trees, through which includes were followed.
    scanned: dict[str, Record]
    # What this run did: the twins that it translated, those that came out differently, and those it removed.
    translated: set[str]
    written: set[str]
    removed: list[str] = field(default_factory=list)
    # The files whose includes lead to other files than in the last run.
    redirected: set[str] = field(default_factory=set)

    @property
    def options(self) -> Options:
        return self.inputs.options

    @property
    def include_dirs(self) -> list[str]:
        """The folders to give the compiler in place of `include_dirs` and `guessed_dirs`."""
        folders = (*self.options.include_dirs, *self.options.guessed_dirs)
        return [self.inputs.layout.counterpart(folder) for folder in dict.fromkeys(folders)]

    @cached_property
    def libraries(self) -> set[str]:
        """Those that a file may use, also a header of a linked tree."""
        own = {library for record in self.records.values() for library, _, _ in record.libraries}
        return own | self.libraries_included_by(self.scanned.values())

    def libraries_included_by(self, records: Iterable[Record]) -> set[str]:
        """In any branch."""
        names = {name for record in records for name in (*record.absent_angled, *record.absent_quoted)}
        return {row.library for name in names if (row := self.inputs.table.includes.get(os.fsencode(name)))}

    def path_of(self, source: str) -> str:
        return f"{self.options.output_dir}/{self.inputs.layout.twin(source)}"

    def text_of(self, twin: str) -> bytes:
        """The translation, without what the tree puts around it."""
        record = self.records[twin]
        return translate_file(Job.as_recorded(twin, record.source, record), self.inputs, self.search)[0].data

    def unchanged_sources(self) -> set[str]:
        """As with a compiler's warnings, a file's findings are shown when that file is processed."""
        sources = {record.source for record in self.records.values()}
        return sources - {self.records[twin].source for twin in self.translated}


def translate_tree(
    options: Options,
    *,
    selection: Selection | None = None,
    replaced: Mapping[str, bytes] | None = None,
    progress: Progress = lambda _: nullcontext(lambda _: None),
) -> Tree:
    """A build gives the `selection` that CMake knows. `replaced` has bytes to read in place of sources."""
    inputs = Inputs(options, replaced)
    selection = selection or Selector(inputs).select()
    with progress(len(selection.selected)) as advance:
        if not options.output_dir:
            return _translate(Store(inputs, None, {}, advance), selection)
        with Output(options.output_dir, options.manifest_path) as output:
            output.refuse_sources(options.base_dir)
            previous, fingerprint = output.manifest, inputs.fingerprint()
            known = previous.records if previous.fingerprint == fingerprint else {}
            store = Store(inputs, output, known, advance)
            tree = _translate(store, selection)
            tree.removed = output.commit({twin: store.staged[twin] for twin in tree.written}, tree.records)
            _note_redirected(tree, previous)
            # This comes last, so that a run that is killed is run again.
            manifest = Manifest(fingerprint, tree.records | tree.scanned)
            if manifest.records != previous.records or not previous.is_intact:
                manifest.save(output.manifest_path, previous)
    return tree


def _translate(store: Store, selection: Selection) -> Tree:
    inputs, with_cuda = store.inputs, set[str]()
    folders = Folders(inputs.options, inputs.layout)
    while True:
        search = Search(inputs, selection, folders, with_cuda)
        reach = Reach(store, selection, search, folders)
        if not (more := _system_folders_to_translate(reach, inputs)):
            break
        with_cuda |= more
    scanned = {file.node: reach.records.pop(file.node) for file in reach.scanned}
    records, graph, aliased = reach.records, Graph(reach.records, reach.edges), store.aliased()
    own, jobs = graph.own_names(), []
    for twin, record in records.items():
        names = (*own.get(twin, ()), *_string_macros(record, reach.included_macros))
        is_system = twin not in selection.selected and any(is_below(record.source, f) for f in with_cuda)
        job = Job(twin, record.source, names, twin in aliased, is_system)
        if job != Job.as_recorded(twin, record.source, record) and twin not in selection.forwarded:
            jobs.append(job)
    records |= store.translate(jobs, search)
    translated, written = store.translated & records.keys(), store.staged.keys() & records.keys()
    return Tree(inputs, selection, search, folders, graph, records, scanned, translated, written)


def _system_folders_to_translate(reach: Reach, inputs: Inputs) -> set[str]:
    """Those that hold CUDA and know nothing of HIP, and those of which the tree holds a file anyway."""
    dialects: dict[str, set[str]] = {}
    for file in reach.scanned:
        if file.owner and file.owner.is_system and file.owner.is_mirrored and not file.owner.linked:
            is_held = inputs.layout.twin(file.source) in reach.records
            dialect = "held" if is_held else reach.records[file.node].dialect
            dialects.setdefault(file.owner.path, set()).add(dialect)
    return {
        path for path, seen in dialects.items() if "held" in seen or ("cuda" in seen and "hip" not in seen)
    }


def _string_macros(record: Record, included: set[str] | None) -> list[str]:
    """A file's name that no #include uses is a string like any other."""
    if included is None:
        return []
    return [macro for macro, header in record.header_macros if header[0] == '"' and macro not in included]


def _note_redirected(tree: Tree, previous: Manifest) -> None:
    for records in (tree.records, tree.scanned):
        for node, record in records.items():
            reach = zlib.crc32(os.fsencode("\0".join(tree.graph.included_by(node))))
            if reach != record.reach:
                records[node] = replace(record, reach=reach)
            if node in previous.records and reach != previous.records[node].reach:
                tree.redirected.add(node)
