"""The project's trees: which targets have them, and from which arguments."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..dropin.cuda_libraries import is_toolkit_folder
from ..errors import UserError
from ..options import Options
from ..toolchain.libraries import LIBRARIES
from ..tree.files import is_below
from ..tree.inputs import PACKAGE, Inputs
from ..tree.layout import Layout
from ..tree.selection import Selection
from .arguments import Arguments, drop_in_arguments, options_of, read_call
from .plan import Plan
from .roles import choose_converted, links_torch
from .survey import Properties
from .units import Unit, Units

_NVIDIAS_REMEDY = "Add the prefix of NVIDIA's counterpart to CMAKE_PREFIX_PATH."


@dataclass(eq=False)
class Tree:
    """One generated folder of a target."""

    name: str
    target: str
    arguments: Arguments
    options: Options
    layout: Layout
    # Whether it stands for the sources of a target that was written for CUDA.
    is_converted: bool
    # An OUTPUT_DIR among the user's files, which gets a copy: the clean target deletes what a build declares.
    published: str
    units: list[Unit]
    other_sources: list[str]
    selection: Selection = field(default_factory=Selection)
    # Headers that units get without an #include of their own.
    forced: list[str] = field(default_factory=list)
    # For each twin that is compiled, its original and its properties.
    twins: dict[str, tuple[str, Properties]] = field(default_factory=dict)
    # The languages for which the project asks for a standard that a library may refuse.
    old_languages: list[str] = field(default_factory=list)

    @property
    def state_dir(self) -> str:
        return os.path.dirname(self.options.manifest_path)

    @property
    def public(self) -> dict[str, str]:
        """The counterpart of each include folder that consumers get."""
        return {folder: self.layout.counterpart(folder) for folder in self.options.include_dirs}

    def path_of(self, source: str) -> str:
        return f"{self.options.output_dir}/{self.layout.twin(source)}"


class Project:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.survey = plan, plan.survey
        self.drop_in = drop_in_arguments(self.survey)
        self.declared: dict[str, list[Arguments]] = {}
        self.named: dict[str, Arguments] = {}
        calls = [(call["TARGET"], read_call(call)) for call in self.survey.calls.values()]
        self.output_dirs = [each.single["OUTPUT_DIR"] for _, each in calls if "OUTPUT_DIR" in each.single]
        self.units = Units(plan, self.output_dirs[:])
        for name, arguments in calls:
            self._add_call(name, arguments)
        self.converted = dict.fromkeys(choose_converted(plan, self.units, self.named, self.declared))
        self.trees_of: dict[str, list[Tree]] = {name: [] for name in (*self.declared, *self.converted)}
        self.trees: list[Tree] = []
        for name in self.trees_of:
            for arguments in self.declared.get(name, ()):
                self._add_tree(name, arguments, [], is_converted=False)
            if name in self.converted:
                self._convert(name)
        self.output_dirs = [
            path for tree in self.trees for path in (tree.options.output_dir, tree.published) if path
        ]

    def is_whole(self, name: str) -> bool:
        """Whether one tree holds all units of a target, so that what it needs can be set for the target."""
        return len(self.trees_of.get(name, ())) == 1 and (name in self.converted or not self.units.of(name))

    def blas_of(self, name: str) -> str:
        trees = self.trees_of.get(name)
        return trees[-1].options.blas if trees else str(self.drop_in.values()["blas"])

    def libraries_named_by(self, tree: Tree) -> Iterator[str]:
        """Those of LIBRARIES that are installed. For any other, the target will fail."""
        for library in dict.fromkeys(tree.arguments.lists["LIBRARIES"]):
            if library in self.survey.installed:
                yield library
                continue
            remedy = _NVIDIAS_REMEDY if self.survey.platform == "nvidia" else LIBRARIES[library].remedy
            message = (
                f"{tree.options.origin}: error: LIBRARIES of {tree.target} names {library}, which was not "
                f"found. {remedy} Or ask for it only where HIPIFY_{library}_FOUND is true."
            )
            self.plan.fail_when_built(tree.target, library, message)

    def is_ours(self, folder: str) -> bool:
        """Whether a folder belongs to a toolchain, this package or a tree, and so has no counterpart."""
        return (
            folder in self.survey.toolchain_dirs
            or any(is_below(folder, top) for top in (f"{PACKAGE}/include", *self.output_dirs))
            or is_toolkit_folder(folder)
        )

    def _add_call(self, name: str, arguments: Arguments) -> None:
        """Calls of hipify_target add up. So do the others, where they differ only in what they select."""
        if arguments.command == "hipify_target":
            known = self.named.setdefault(name, arguments)
            # A later call may come from another folder.
            units, others = self.units.named_by(name, arguments)
            paths = [
                unit.path if unit.condition == "1" else f"$<{unit.condition}:{unit.path}>" for unit in units
            ]
            arguments.lists["SOURCES"] = paths + others
        else:
            calls = self.declared.setdefault(name, [])
            known = next(filter(arguments.shares_tree_with, calls), arguments)
            calls += [known] * (known is arguments)
        if known is not arguments:
            known.single |= arguments.single
            for keyword, items in arguments.lists.items():
                if known.command == "hipify_target" or keyword not in ("EXCLUDE", "OVERRIDES"):
                    known.lists[keyword] += items

    def _convert(self, name: str) -> None:
        target, is_named = self.survey.targets[name], name in self.named
        origin, binary_dir = f"{target['SOURCE_DIR']}/CMakeLists.txt", target["BINARY_DIR"]
        given = self.named[name] if is_named else replace(self.drop_in, origin=origin, binary_dir=binary_dir)
        arguments = replace(given, single=dict(given.single), lists=dict(given.lists))
        is_for_amd = self.survey.platform != "nvidia"
        units = self.units.of(name) if is_for_amd and self.plan.compiles(name) else []
        if units and links_torch(self.survey, name):
            arguments.single.setdefault("PROFILE", "torch")
        # The drop-in converts all consumers, and they mirror the originals unless those are SYSTEM to them.
        has_consumers = (is_named or target.is_on("SYSTEM")) and target["TYPE"] != "EXECUTABLE"
        public = self.public_folders(name) if has_consumers and is_for_amd else []
        lists = arguments.lists
        lists["INCLUDE_DIRS"] = [*public, *lists["INCLUDE_DIRS"]]
        has_files = units or any(lists[keyword] for keyword in ("SOURCES", "GLOB", "INCLUDE_DIRS"))
        if has_files or (is_named and not self.trees_of[name]):
            self._add_tree(name, arguments, units, is_converted=True)

    def public_folders(self, name: str) -> list[str]:
        """The project's own folders among those that a target's consumers get in any case."""
        survey, target = self.survey, self.survey.targets[name]
        system = self.system_folders(name)
        # Headers often lie beside the project.
        tops = [os.path.dirname(survey.project["SOURCE_DIR"]), survey.project["SOURCE_DIR"]]
        tops = [top for top in (*tops, survey.binary_dir, target["SOURCE_DIR"]) if top != "/"]
        items = survey.items(target["INTERFACE_INCLUDE_DIRECTORIES"])
        folders = (os.path.normpath(item.text) for item in items if not item.guards and "$<" not in item.text)
        own = (folder for folder in folders if any(is_below(folder, top) for top in tops))
        return [folder for folder in own if folder not in system and not self.is_ours(folder)]

    def system_folders(self, name: str, for_consumers: bool = False) -> set[str]:
        """No property tells those that are SYSTEM and PRIVATE."""
        target = self.survey.targets[name]
        are_all = for_consumers and (target.is_on("SYSTEM") or target.is_on("IMPORTED"))
        items = self.survey.items(target[f"INTERFACE_{'' if are_all else 'SYSTEM_'}INCLUDE_DIRECTORIES"])
        return {os.path.normpath(os.path.join(target["SOURCE_DIR"], item.text)) for item in items}

    def _add_tree(self, target: str, arguments: Arguments, units: list[Unit], is_converted: bool) -> None:
        number = len(self.trees_of[target]) + 1
        name = f"{target}_hipify" + (f"_{number}" if number > 1 else "")
        output = self._output_dir(target, arguments, "converted" if is_converted else str(number))
        top, build = self.survey.project["SOURCE_DIR"], self.survey.binary_dir
        is_among_sources = not is_below(output, build) or (is_below(top, build) and is_below(output, top))
        published = output if is_among_sources and "OUTPUT_DIR" in arguments.single else ""
        state = f"{arguments.binary_dir}/CMakeFiles/{name}.state"
        options = replace(
            options_of(arguments, self.survey),
            output_dir=f"{state}/tree" if published else output,
            manifest_path=f"{state}/manifest.json",
        )
        if self.survey.platform == "nvidia":  # Overrides are HIP, and rules and hooks make HIP.
            options = replace(
                options, override_dirs=(), rules=(), hooks=(), skipped_dirs=options.override_dirs
            )
        named, others = self.units.named_by(target, arguments)
        layout = Inputs(options).layout
        tree = Tree(name, target, arguments, options, layout, is_converted, published, units + named, others)
        self.trees.append(tree)
        self.trees_of[target].append(tree)

    def _output_dir(self, target: str, arguments: Arguments, ending: str) -> str:
        taken = [tree.published or tree.options.output_dir for tree in self.trees]
        output = f"{arguments.binary_dir}/amdgpu/{target}"
        output = arguments.single.get("OUTPUT_DIR", f"{output}.{ending}" if output in taken else output)
        if other := next((path for path in taken if is_below(path, output) or is_below(output, path)), None):
            raise UserError(
                f"{target}: OUTPUT_DIR {output} overlaps another tree, {other}. "
                "Give each tree a folder of its own."
            )
        return output
