"""The headers that units get without an #include: by an option, or precompiled. They need twins too."""

import os
import re
import zlib

from ..dropin import genex
from ..dropin.genex import Item
from ..dropin.nvcc_flags import split_command
from ..errors import UserError
from ..tree.files import write_if_changed
from .model import Project, Tree

# In an entry that starts with SHELL:, the name may have quotes or escaped characters.
_NAME = r""";[^;>]+| ?(?:\\.|'[^']*'|"[^"]*"|[^;>\s\\])+"""
_FORCED = rf"(?:^|(?<=[;:\s]))(-include|-imacros)(?![ ;]hip/|-pch)({_NAME})"
_IS_TRANSLATED = "HIPIFY_IS_TRANSLATED"
# Hides a usage requirement from the targets that get their own form of it.
UNLESS_TRANSLATED = f"$<NOT:$<BOOL:$<TARGET_PROPERTY:{_IS_TRANSLATED}>>>"


def are_in(options: str) -> bool:
    return bool(re.search(_FORCED, options))


class ForcedHeaders:
    def __init__(self, project: Project, tree: Tree) -> None:
        self._project, self._survey, self._tree = project, project.survey, tree
        self._target = project.plan.targets[tree.target]
        # The precompiled headers that the twins get as text.
        self._as_text: list[Item] = []

    def redirect_for_target(self) -> None:
        target, is_whole = self._target, self._project.is_whole(self._tree.target)
        if is_whole:
            target[_IS_TRANSLATED] = "ON"
            for property in ("COMPILE_OPTIONS", "COMPILE_FLAGS"):
                target[property] = self._in_options(target[property])
        for unit in self._tree.units:  # Their twins have to be selected with the rest.
            source = self._survey.source(self._tree.target, unit.path)
            self._in_options(f"{source['COMPILE_OPTIONS']};{source['COMPILE_FLAGS']}")
        if passed := self._precompiled([Item(self._tree.target)], "INTERFACE_PRECOMPILE_HEADERS"):
            target["INTERFACE_PRECOMPILE_HEADERS"] = hidden(genex.join(passed))
        owner = target["PRECOMPILE_HEADERS_REUSE_FROM"] or self._tree.target
        headers = self._precompiled([Item(owner)], "PRECOMPILE_HEADERS")
        headers += self._precompiled(self._survey.usage(owner), "INTERFACE_PRECOMPILE_HEADERS")
        if is_whole and owner == self._tree.target:
            target["PRECOMPILE_HEADERS"] = genex.join(dict.fromkeys(map(str, headers)))
        elif not target.is_on("DISABLE_PRECOMPILE_HEADERS") and any(item.text[0] == "/" for item in headers):
            self._as_text = headers  # What is precompiled there comes from other files than these twins see.

    def redirect_for_twins(self) -> None:
        tree = self._tree
        for _, properties in tree.twins.values():
            for property in ("COMPILE_OPTIONS", "COMPILE_FLAGS"):
                properties[property] = self._in_options(properties[property], only_selected=True)
            is_skipped = properties["LANGUAGE"] == "HIP" or properties.is_on("SKIP_PRECOMPILE_HEADERS")
            if self._as_text and not is_skipped:
                options = [Item(f"-include{item.text.strip('<>')}", item.guards) for item in self._as_text]
                properties["COMPILE_OPTIONS"] = genex.join([*options, *properties.entries("COMPILE_OPTIONS")])
                properties["SKIP_PRECOMPILE_HEADERS"] = "ON"
        for header in tree.forced:
            if tree.layout.twin(header) not in tree.selection.selected | tree.selection.overrides:
                raise UserError(
                    f"{tree.options.origin}: every unit of {tree.target} includes {header}, which is "
                    "excluded. Take it out of EXCLUDE or .hipifyignore."
                )

    def _precompiled(self, links: list[Item], property: str) -> list[Item]:
        """An imported target's arrive by themselves."""
        return [
            Item(self._twin_of(item.text), link.guards + item.guards)
            for link in links
            if link.text in self._survey.own_targets
            for item in self._survey.items(self._survey.targets[link.text][property])
        ]

    def _in_options(self, options: str, only_selected: bool = False) -> str:
        def redirect(match: re.Match[str]) -> str:
            option, name = match.groups()
            written = split_command(name, self._tree.target)[0] if name[0] == " " else name.lstrip(";")
            folders = (self._survey.binary_dir, self._target["BINARY_DIR"])  # The compiler looks there first.
            path = self._project.units.locate(written, *folders)
            is_file = os.path.isabs(written) or os.path.isfile(path) or path in self._survey.generated
            twin = self._twin_of(path if is_file else f'"{written}"', only_selected)
            if not twin:
                return match[0]
            return f'{option} "{twin}"' if name[0] == " " else f"{option}{';' * (name[0] == ';')}{twin}"

        return re.sub(_FORCED, redirect, options)

    def _twin_of(self, header: str, only_selected: bool = False) -> str:
        """`header` is a path, or a name with its delimiters, for which a file is made that includes it."""
        if re.fullmatch(r"<\w+>", header) or "$<" in header or self._project.is_ours(os.path.dirname(header)):
            return header
        path = os.path.normpath(header)
        if header.startswith(("<", '"')):
            folder = f"{self._survey.binary_dir}/CMakeFiles/hipify/forced"
            path = f"{folder}/{zlib.crc32(os.fsencode(header)):08x}.h"
            write_if_changed(path, os.fsencode(f"#include {header}\n"))
        if not only_selected:
            self._tree.forced.append(path)
        elif self._tree.layout.twin(path) not in self._tree.selection.selected:
            return ""
        return self._tree.path_of(path)


def hidden(value: str) -> str:
    return genex.join(Item(item.text, (*item.guards, UNLESS_TRANSLATED)) for item in genex.items(value))
