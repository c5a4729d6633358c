"""The headers that units get without an #include: by `-include`, or precompiled. They need twins too."""

from __future__ import annotations

import os
import re

from ..tree.files import write_if_changed
from . import genex
from .include_folders import plain_folders
from .linking import is_on
from .nvcc_flags import split_command
from .settings import shell_option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .survey import Survey

# In an entry that starts with SHELL:, the name may have quotes or escaped characters.
_FORCED = r"""(?:^|(?<=[;:\s]))-include(?! hip/)((?:;[^;>]+)| ?(?:\\.|'[^']*'|"[^"]*"|[^;>\s\\])+)"""
_OF_TOOLKIT = r"(cu|nv|nccl|cooperative_groups|vector_|thrust/).*"


def are_in(options: str) -> bool:
    return bool(re.search(_FORCED, options))


def locate(survey: Survey, name: str, options: str) -> tuple[str, list[str]]:
    """The options with a numbered mark for the twin of each such header, and the headers in that order."""
    if not are_in(options):
        return options, []
    folders = [survey.project["BINARY_DIR"], *plain_folders(survey, name, "INCLUDE_DIRECTORIES")]
    for other in survey.visible(name):
        folders += plain_folders(survey, other, "INTERFACE_INCLUDE_DIRECTORIES")
    found: dict[str, None] = {}

    def with_path(match: re.Match[str]) -> str:
        is_in_shell = match[1].startswith(" ")
        written = split_command(match[1], name)[0] if is_in_shell else match[1].lstrip(";")
        paths = (os.path.normpath(os.path.join(folder, written)) for folder in folders)
        path = next(filter(os.path.isfile, paths), "")
        if not path and re.fullmatch(_OF_TOOLKIT, written):  # Translating an include of it finds its twin.
            path = f"{survey.project['BINARY_DIR']}/CMakeFiles/hipify-forced/{written.replace('/', '-')}.h"
            write_if_changed(path, os.fsencode(f"#include <{written}>\n"))
        if not path:
            return match[0]
        found[path] = None
        mark = f"@HIPIFY_TWIN_{list(found).index(path)}@"
        return f'-include "{mark}"' if is_in_shell else f"-include{';' * match[1].startswith(';')}{mark}"

    return re.sub(_FORCED, with_path, options), list(found)


def in_place_of_precompiled(survey: Survey, name: str) -> list[str]:
    """`-include` options for a target's precompiled headers; none if those are all the standard library's."""
    target = survey.targets[name]
    owner = target["PRECOMPILE_HEADERS_REUSE_FROM"] or name
    lists = [survey.targets[owner]["PRECOMPILE_HEADERS"]]
    lists += [survey.targets[other]["INTERFACE_PRECOMPILE_HEADERS"] for other in survey.visible(owner)]
    items = genex.items(genex.join(lists))
    if is_on(target["DISABLE_PRECOMPILE_HEADERS"]) or all(
        re.fullmatch(r"<\w+>", item.text) for item in items
    ):
        return []
    guard = "$<COMPILE_LANGUAGE:C,CXX>"
    return [
        str(genex.Item(shell_option(["-include", item.text.strip('<>"')]), (*item.guards, guard)))
        for item in items
    ]
