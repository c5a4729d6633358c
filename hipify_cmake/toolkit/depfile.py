"""Runs a compiler on twins so that its depfile names the user's files. The twins are gone afterwards."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..build.graph_files import escape_for_make
from ..toolchain.flags import HEADERS
from ..tree.files import is_below, read_bytes, write_output
from .environment import without_cuda_headers
from .translation import Translation

ONLY_DEPENDENCIES = frozenset(("-M", "-MM"))
_WITH_DEPENDENCIES = frozenset(("-MD", "-MMD"))
_WORD = r"(?:\\[ #]|[^\s])+"


def run_compiler(
    command: Sequence[str], translation: Translation, own_words: Sequence[str], colon: str = ":"
) -> int:
    """`own_words` are the user's, which tell how the build spells its paths."""
    words = list(_spelled_out(command))
    if (ONLY_DEPENDENCIES | _WITH_DEPENDENCIES).isdisjoint(words):
        return subprocess.call(words, env=without_cuda_headers())
    destination, raw = _take(words, "-MF"), f"{translation.tree.options.output_dir}.d"
    if ONLY_DEPENDENCIES.isdisjoint(words):
        named = _value(words, "-o") or os.path.basename(next(iter(translation.twins)))
        destination = destination or str(Path(named).with_suffix(".d"))
    else:
        output = _take(words, "-o")
        destination = destination or output or "-"
    status = subprocess.call([*words, "-MF", raw], env=without_cuda_headers())
    if status == 0 and os.path.exists(raw):
        rules = _with_originals(os.fsdecode(read_bytes(raw)), translation, own_words, "-MP" in words)
        rules = rules.replace(": ", f"{colon} ", 1)
        if destination == "-":
            sys.stdout.buffer.write(os.fsencode(rules))
        else:
            write_output(destination, os.fsencode(rules))
    return status


def _spelled_out(words: Sequence[str]) -> Iterator[str]:
    for word in words:
        if passed := re.fullmatch(r"-Wp,(-MM?D),([^,]+)(,-MP)?", word):
            yield from (passed[1], "-MF", passed[2], *["-MP"] * bool(passed[3]))
        elif joined := re.fullmatch(r"(-MF|-o(?!bjc|penmp))(.+)", word):
            yield from joined.groups()
        else:
            yield word


def _value(words: list[str], option: str) -> str:
    return words[words.index(option) + 1] if option in words[:-1] else ""


def _take(words: list[str], option: str) -> str:
    """Removes an option, and returns its last value."""
    value = ""
    while option in words[:-1]:
        at = words.index(option)
        value = words[at + 1]
        del words[at : at + 2]
    return value


def _with_originals(text: str, translation: Translation, own_words: Sequence[str], is_phony: bool) -> str:
    targets, listed = re.split(r":(?:\s|$)", text.replace("\\\n", " ").partition("\n")[0], maxsplit=1)
    paths = [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in re.findall(_WORD, listed)]
    originals, folders = translation.originals(), _relative_folders(translation, own_words)
    paths = [originals.get(os.path.normpath(path), path) for path in paths] + translation.other_inputs()
    # Our own headers may move with the next release, and Make stops at a file that is gone.
    spelled = [_as_spelled(path, folders) for path in paths if not is_below(path, str(HEADERS))]
    names = [escape_for_make(path) for path in dict.fromkeys(spelled)]
    rule = f"{targets}: " + " \\\n ".join(names)
    return "\n".join([rule, *(f"{name}:" for name in names[1:] if is_phony), ""])


def _relative_folders(translation: Translation, words: Sequence[str]) -> list[str]:
    """Deepest first. Make takes two spellings of a generated header for two files."""
    named = [re.sub(r"^-(I|iquote|isystem)", "", word) for word in words]
    folders = [*filter(os.path.isdir, named), *(os.path.dirname(unit) or "." for unit in translation.twins)]
    relative = [folder for folder in folders if not os.path.isabs(folder)]
    return sorted(relative, key=lambda folder: -len(os.path.abspath(folder)))


def _as_spelled(path: str, folders: list[str]) -> str:
    for folder in folders if os.path.isabs(path) else ():
        if is_below(path, os.path.abspath(folder)):
            return os.path.join(folder, os.path.relpath(path, folder)).removeprefix("./")
    return path
