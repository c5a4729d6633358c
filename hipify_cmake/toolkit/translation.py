"""Translates the units of one compiler command, into a tree that lasts as long as that command."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from ..build.compile_commands import Flags, parse_flags
from ..build.fitness import add_missing_libraries, report
from ..dropin.cuda_libraries import is_toolkit_folder
from ..options import Folder, Options
from ..toolchain.flags import host_unit_flags
from ..translate.result import MAYBE
from ..tree.exclusions import patterns_of
from ..tree.files import is_below, read_source
from ..tree.generate import Tree, translate_tree
from ..tree.inputs import Inputs
from ..tree.selection import Selection, Selector
from ..tree.verdict import Verdict
from .model import Toolkit
from .torch import TorchUse

# What lies here was installed, so it is treated like a SYSTEM folder, however the build names it.
_INSTALLED = ("/usr/include", "/usr/local/include", "/usr/lib", f"{sys.base_prefix}/include")


@dataclass(frozen=True)
class Translation:
    toolkit: Toolkit
    tree: Tree
    torch: TorchUse
    # The twins of the units and of the headers that `-include` names, by the command's own spelling.
    twins: dict[str, str]

    @property
    def matters(self) -> bool:
        """Whether the originals would compile to anything else."""
        return self.torch.is_for_rocm or any(
            record.findings or record.libraries or self._differs(twin, record.source)
            for twin, record in self.tree.records.items()
        )

    def _differs(self, twin: str, source: str) -> bool:
        original, options = read_source(source)[0], self.tree.options
        is_same = (
            Path(options.output_dir, twin).read_bytes().endswith(original[3:])
        )  # Behind a byte order mark.
        return not is_same or b"__HIP" in original or self.tree.inputs.layout.is_override(source)

    def is_fit(self) -> bool:
        """Prints the findings, and says whether the units may be compiled."""
        self.torch.require_rocm_build()
        verdict = Verdict(self.tree)
        add_missing_libraries(verdict, self.toolkit.libraries)
        # No one unit can tell whether a rule or a pattern is used.
        return report([finding for finding in verdict.findings if finding not in verdict.on_options])

    def flags(self) -> list[str]:
        """These stand before the command's own."""
        options, counterpart = self.tree.options, self.tree.inputs.layout.counterpart
        mirror = [
            f"{'-iquote' if folder.is_for_quotes else '-I'}{counterpart(folder.path)}"
            for folder in self.tree.search.paths[0]
        ]
        ours = host_unit_flags(
            options.cuda_version, options.cuda_arch, options.rocm_includes, options.cccl_dir
        )
        return [
            *mirror,
            *ours,
            *self.torch.flags(),
            *self._letting_wrappers_through(),
            *self._keeping_names(),
        ]

    def adapt(self, words: Sequence[str]) -> list[str]:
        """The command's own words, with twins for originals, and without a CUDA toolkit's folders."""
        adapted, rest = [], iter(words)
        for word in rest:
            option = next((each for each in ("-I", "-isystem") if word.startswith(each)), None)
            if option is None:
                adapted.append(self.twins.get(word, word))
            elif not is_toolkit_folder(os.path.abspath(folder := word[len(option) :] or next(rest, ""))):
                adapted.append(option + folder)
        return adapted

    def raised_standard(self, words: Sequence[str]) -> list[str]:
        """The option to add where a library needs a newer C++ than the command asks for."""
        least = max(self.tree.inputs.rocm.least_standard(self.tree.libraries), self.torch.least_standard())
        asked = [word[-2:] for word in words if word.startswith("-std=") and "++" in word]
        is_older = asked and asked[-1].replace("98", "03").replace("0x", "11").replace("1y", "14") < str(
            least
        )
        return [f"-std=gnu++{least}"] if is_older else []

    def originals(self) -> dict[str, str]:
        """By the path of its twin, the source of each file."""
        return {f"{self.tree.options.output_dir}/{twin}": r.source for twin, r in self.tree.records.items()}

    def other_inputs(self) -> list[str]:
        """What a compiler's depfile may lack: it shows one pass, and neither rules nor hooks."""
        tree = self.tree
        reached = sorted(tree.graph.reached_from(tree.selection.selected, MAYBE))
        return [
            *(tree.records[twin].source for twin in reached),
            *tree.options.rules,
            *tree.inputs.hook_files,
        ]

    def _letting_wrappers_through(self) -> list[str]:
        """After the last counterpart, #include_next would find the wrapper's own original."""
        wrappers = [record.source for record in self.tree.records.values() if record.next_includes]
        folders = [folder.path for folder in self.tree.search.paths[0] if not folder.is_system]
        return [f"-idirafter{top}" for top in folders if any(is_below(path, top) for path in wrappers)]

    def _keeping_names(self) -> list[str]:
        """`#line` names the originals by absolute paths, and debug information would name the tree."""
        options = self.tree.options
        is_relative = not all(map(os.path.isabs, self.twins))
        return [
            f"-fdebug-prefix-map={options.output_dir}={options.base_dir}",
            *[f"-fmacro-prefix-map={os.getcwd()}/="] * is_relative,
        ]


def translate_units(
    toolkit: Toolkit, units: Sequence[str], words: Sequence[str], output_dir: str
) -> Translation | None:
    """`words` are in GCC's spelling. None if the options leave one of the units out."""
    flags = parse_flags(words, os.getcwd())
    flags.include_dirs += map(os.path.abspath, filter(None, os.environ.get("CPATH", "").split(":")))
    torch = TorchUse.among([*flags.include_dirs, *flags.system_dirs])
    sources = {unit: os.path.abspath(unit) for unit in units}
    options = replace(
        torch.with_profile(toolkit.options),
        base_dir=_base_of(list(sources.values()), toolkit.options),
        output_dir=output_dir,
        search_paths=(_search_path(flags, toolkit.options, torch),),
        definitions=(*toolkit.options.definitions, *flags.definitions, *torch.definitions()),
        unit_definitions=(*toolkit.options.definitions, *flags.definitions),
    )
    inputs = Inputs(options)
    selection = Selection(overrides={inputs.layout.twin(path): path for path in Selector(inputs).overrides()})
    if any(_is_left_out(path, inputs, selection) for path in sources.values()):
        return None
    sources |= _forced_headers(words, flags)
    for path in sources.values():
        twin = inputs.layout.twin(path)
        selection.selected[twin] = selection.overrides.get(twin, path)
    tree = translate_tree(options, selection=selection)
    return Translation(toolkit, tree, torch, {word: tree.path_of(path) for word, path in sources.items()})


def _base_of(sources: list[str], options: Options) -> str:
    if all(is_below(path, options.base_dir) or is_below(path, options.binary_dir) for path in sources):
        return options.base_dir
    return (
        os.getcwd() if all(is_below(path, os.getcwd()) for path in sources) else os.path.dirname(sources[0])
    )


def _search_path(flags: Flags, options: Options, torch: TorchUse) -> tuple[Folder, ...]:
    def is_installed(path: str) -> bool:
        return any(is_below(path, top) for top in _INSTALLED)

    def is_of_project(path: str) -> bool:
        return not (path in options.toolchain_dirs or is_toolkit_folder(path) or torch.owns(path))

    folders = [Folder(path, is_for_quotes=True) for path in flags.quote_dirs]
    ordinary = [
        path for path in (*options.include_dirs, *flags.include_dirs) if path not in flags.system_dirs
    ]
    folders += [Folder(path, is_system=is_installed(path)) for path in dict.fromkeys(ordinary)]
    folders += [Folder(path, is_system=True) for path in dict.fromkeys(flags.system_dirs)]
    return tuple(folder for folder in folders if is_of_project(folder.path))


def _is_left_out(path: str, inputs: Inputs, selection: Selection) -> bool:
    options, layout = inputs.options, inputs.layout
    if layout.twin(path) in selection.overrides or not layout.is_in_base(path):
        return False
    is_chosen = not options.globs or patterns_of(options, options.globs).selects(layout.relative(path))
    return path in inputs.exclusions or not is_chosen


def _forced_headers(words: Sequence[str], flags: Flags) -> dict[str, str]:
    """The project's files that `-include` and `-imacros` name."""
    found = {}
    for option, name in pairwise(words):
        if option in ("-include", "-imacros"):
            folders = (os.getcwd(), *flags.quote_dirs, *flags.include_dirs)
            path = next(filter(os.path.isfile, (os.path.join(folder, name) for folder in folders)), None)
            if path and not is_toolkit_folder(os.path.dirname(path)):
                found[name] = os.path.normpath(path)
    return found
