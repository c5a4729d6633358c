"""Reads the arguments of the hipify_* commands."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from typing import Any

from ..dropin import genex
from ..errors import UserError, suggest
from ..options import CHOICES, Options, checked, require_choice
from ..toolchain.libcudacxx import find_libcudacxx
from ..toolchain.libraries import LIBRARIES
from ..toolchain.perl import find_perl
from .keywords import KEYWORDS
from .survey import Properties, Survey

_SINGLE = tuple(name for name, keyword in KEYWORDS.items() if not keyword.takes_list)
_PATH_LISTS = ("INCLUDE_DIRS", "RULES", "HOOKS")
_LISTS = tuple(name for name, keyword in KEYWORDS.items() if keyword.takes_list)
_TYPES = ("STATIC", "SHARED", "MODULE", "OBJECT")


@dataclass
class Arguments:
    """Those of one or more calls. Paths are absolute, but for SOURCES, which may be generated."""

    command: str
    origin: str
    source_dir: str
    binary_dir: str
    single: dict[str, str] = field(default_factory=dict)
    lists: dict[str, list[str]] = field(default_factory=lambda: {keyword: [] for keyword in _LISTS})

    @property
    def base_dir(self) -> str:
        return self.single.get("BASE_DIR", self.source_dir)

    def shares_tree_with(self, other: Arguments) -> bool:
        def settings(each: Arguments) -> object:
            return each.binary_dir, each.values() | {"globs": (), "include_dirs": ()}

        return settings(self) == settings(other)

    def values(self) -> dict[str, Any]:
        """Under the names of `Options`."""
        return {
            **{name: getattr(Options, name) for name in CHOICES},
            **{keyword.lower(): value for keyword, value in self.single.items()},
            **{key.lower(): tuple(dict.fromkeys(self.lists[key])) for key in _PATH_LISTS},
            "base_dir": self.base_dir,
            "globs": tuple(self.lists["GLOB"]),
            "excludes": tuple(self.lists["EXCLUDE"]),
            "overrides": tuple(self.lists["OVERRIDES"]),
            "override_dirs": tuple(dict.fromkeys(self.lists["OVERRIDE_DIR"])),
        }


def read_call(call: Properties) -> Arguments:
    arguments = Arguments(call["COMMAND"], call["LIST_FILE"], call["SOURCE_DIR"], call["BINARY_DIR"])
    try:
        _read(arguments, call["ARGUMENTS"])
    except UserError as error:
        raise UserError(f"{arguments.origin}: {arguments.command}: {error}") from None
    return arguments


def drop_in_arguments(survey: Survey) -> Arguments:
    project = survey.project
    call = Properties(
        project, COMMAND="HIPIFY_DROP_IN_ARGUMENTS", LIST_FILE=f"{project['SOURCE_DIR']}/CMakeLists.txt"
    )
    call["ARGUMENTS"] = project["DROP_IN_ARGUMENTS"] if project["IS_DROP_IN"] else ""
    arguments = read_call(call)
    given = {keyword for keyword, value in (arguments.single | arguments.lists).items() if value}
    if given & {"SOURCES", "GLOB", "OUTPUT_DIR", "OVERRIDES", "OVERRIDE_DIR"}:
        raise UserError(
            "HIPIFY_DROP_IN_ARGUMENTS hold for every target, so they cannot have SOURCES, GLOB, "
            "OUTPUT_DIR, OVERRIDES or OVERRIDE_DIR. Give those to hipify_target."
        )
    return arguments


def options_of(arguments: Arguments, survey: Survey) -> Options:
    """With the variables as the folder of the call has left them."""
    folder, project, values = survey.folders[arguments.source_dir], survey.project, arguments.values()
    for key in ("CUDA_VERSION", "CUDA_ARCH"):
        values[key.lower()] = checked(key.lower(), folder[f"HIPIFY_{key}"] or project[key], f"HIPIFY_{key}")
    if values["engine"] == "perl" and survey.platform != "nvidia":
        root = os.path.dirname(survey.includes[0]) if survey.includes else None
        named = folder["HIPIFY_PERL"] or project["PERL"]
        values["perl"] = named if genex.is_true(named) else find_perl(root)
    if survey.platform != "nvidia":
        values["cccl_dir"] = find_libcudacxx(
            survey.includes, folder["HIPIFY_CCCL_DIR"] or project["CCCL_DIR"]
        )
    values |= {"rocm_includes": survey.includes * (survey.platform == "amd"), "origin": arguments.origin}
    return Options(**values, binary_dir=survey.binary_dir, toolchain_dirs=survey.toolchain_dirs)


def _read(arguments: Arguments, text: str) -> None:
    # An empty value is one that is not given.
    words = genex.split(re.sub(rf"(^|;)({'|'.join(_SINGLE)});(?=;|$)", r"\1", text))
    keyword, single, lists = "", arguments.single, arguments.lists
    for word in words:
        if word in (*_SINGLE, *_LISTS):
            _require_value(keyword)
            keyword = word
        elif keyword in _SINGLE:
            single[keyword], keyword = word, ""
        elif keyword:
            lists[keyword].append(word)
        else:
            raise _unknown(word, arguments.command)
    _require_value(keyword)
    for keyword, value in single.items():
        folder = arguments.binary_dir if keyword == "OUTPUT_DIR" else arguments.source_dir
        is_path = keyword.endswith("_DIR")
        single[keyword] = _absolute(value, folder) if is_path else checked(keyword.lower(), value, keyword)
    for keyword, items in lists.items():
        for item in items:  # A misspelt keyword after a list is taken for one of its items.
            is_known = os.path.exists(_absolute(item, arguments.source_dir, arguments.base_dir))
            if re.fullmatch(r"[A-Z][A-Z_]{2,}", item) and not is_known and item.lower() not in LIBRARIES:
                raise _unknown(item, arguments.command)
            if keyword == "LIBRARIES":
                require_choice("a name in LIBRARIES", item, LIBRARIES, ignore_case=False)
    for keyword in ("RULES", "HOOKS", "OVERRIDE_DIR"):
        lists[keyword] = [_absolute(path, arguments.source_dir) for path in lists[keyword]]
    folders = [re.sub(r"^\$<BUILD_INTERFACE:([^<>]*)>$", r"\1", folder) for folder in lists["INCLUDE_DIRS"]]
    if any("$<" in folder for folder in folders):
        raise UserError(
            "INCLUDE_DIRS holds a generator expression. "
            "Give that folder to target_include_directories; its headers are translated too."
        )
    lists["INCLUDE_DIRS"] = [
        _absolute(folder, arguments.source_dir, arguments.base_dir) for folder in folders
    ]


def _require_value(keyword: str) -> None:
    if keyword in _SINGLE:
        raise UserError(f"{keyword} has no value. Give one, or leave it out.")


def _unknown(word: str, command: str) -> UserError:
    types = _TYPES if command == "hipify_add_library" else ()
    if re.search(r"[./]", word):
        remedy = "Put SOURCES before the names of files."
    elif word in types:
        remedy = "The type must come right after the name."
    else:
        remedy = suggest(word, (*_SINGLE, *_LISTS, *types))
    return UserError(f"unknown argument '{word}'. {remedy}")


def _absolute(path: str, *folders: str) -> str:
    """Below the first folder that has it, else below the first."""
    paths = [os.path.normpath(os.path.join(folder, path)) for folder in folders]
    return next(filter(os.path.exists, paths), paths[0])
