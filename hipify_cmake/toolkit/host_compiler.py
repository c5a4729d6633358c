"""Wraps gcc, g++ and their kin. A unit that uses CUDA is translated; every other command runs as it is."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..dropin.nvcc_flags import split_command
from ..errors import UserError
from ..tree.files import DEVICE_SUFFIXES, UNIT_SUFFIXES, read_text, suffix
from .depfile import ONLY_DEPENDENCIES, run_compiler
from .environment import leave_wrappers
from .linking import adapt_link, links_cuda
from .model import Toolkit
from .scratch import scratch_folder
from .translation import translate_units

STOPS_EARLY = ONLY_DEPENDENCIES | {"-c", "-S", "-E", "-fsyntax-only"}
NAMES_A_FILE = ("-o", "-MF", "-MT", "-MQ", "-include", "-imacros")


def run(folder: str, name: str, *arguments: str) -> int:
    leave_wrappers()
    compiler = shutil.which(name)
    if not compiler:
        raise UserError(f"{name} is no longer on PATH. Install it again, or delete {folder}.")
    words = list(_with_response_files(arguments))
    pairs = list(pairwise(["", *words]))
    units = [
        w for before, w in pairs if suffix(w) in UNIT_SUFFIXES and before not in NAMES_A_FILE and w[0] != "-"
    ]
    links = STOPS_EARLY.isdisjoint(words)
    is_for_hip = any(suffix(unit) in DEVICE_SUFFIXES for unit in units) and "-x" not in words
    is_for_hip |= ("-x", "hip") in pairs or "--hip-link" in words
    is_translated = any(word.startswith("-DHIPIFY_EMULATED_VERSION=") for word in words)
    is_ours_to_do = all(map(os.path.isfile, units)) and (units or (links and links_cuda(words)))
    if is_for_hip or is_translated or not is_ours_to_do:
        os.execv(compiler, [compiler, *arguments])
    toolkit = Toolkit.load(folder)
    with scratch_folder() as scratch:
        if links:
            adapted = adapt_link(toolkit, words, scratch) if links_cuda(words) else words
            return compile_units(toolkit, compiler, units, adapted, f"{scratch}/tree")
        statuses = [
            compile_units(toolkit, compiler, [unit], _for_one(unit, units, words), f"{scratch}/{number}")
            for number, unit in enumerate(units)
        ]
    return next(filter(None, statuses), 0)


def compile_units(toolkit: Toolkit, compiler: str, units: list[str], words: list[str], tree: str) -> int:
    """`words` name the units too."""
    translation = translate_units(toolkit, units, words, tree) if units else None
    if not (translation and translation.matters):
        return subprocess.call([compiler, *words])
    if ONLY_DEPENDENCIES.isdisjoint(words) and not translation.is_fit():
        return 1
    adapted = [*translation.adapt(words), *translation.raised_standard(words)]
    if "-c" in words and not any(word.startswith("-o") for word in words):  # A rule may rename the twin.
        adapted += ["-o", default_object(units[0])]
    return run_compiler([compiler, *translation.flags(), *adapted], translation, words)


def default_object(unit: str) -> str:
    return f"{os.path.splitext(os.path.basename(unit))[0]}.o"


def _for_one(unit: str, units: list[str], words: list[str]) -> list[str]:
    return [word for word in words if word == unit or word not in units]


def _with_response_files(words: Sequence[str]) -> Iterator[str]:
    for word in words:
        is_file = word.startswith("@") and os.path.isfile(word[1:])
        yield from split_command(read_text(word[1:]), word[1:]) if is_file else [word]
