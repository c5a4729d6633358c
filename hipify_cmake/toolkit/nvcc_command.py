"""Sorts nvcc's command line into what to do, what to do it to, and the options for compiling."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum

from ..dropin import nvcc_flags
from ..dropin.nvcc_options import NVIDIA_OUTPUTS, OPTION_FILES, WITH_VALUE, names
from ..errors import UserError
from ..tree.files import DEVICE_SUFFIXES, UNIT_SUFFIXES, read_text, suffix


class Mode(Enum):
    # Preprocess, list dependencies or check the syntax: the compiler's own option says which.
    READ = "E preprocess M generate-dependencies MM generate-nonsystem-dependencies fsyntax-only"
    DEVICE_LINK = "dlink device-link"
    ARCHIVE = "lib"
    COMPILE = "c compile dc device-c dw device-w"
    RUN = "run"
    LINK = "link"


_MODE_OF = {name: mode for mode in Mode for name in names(mode.value)}
_KEPT_MODES = names(f"{Mode.READ.value} dc device-c dw device-w")
_SETTINGS = {
    name: setting
    for setting, spellings in {
        "output": "o output-file",
        "output_dir": "odir output-directory",
        "language": "x",
        "host_compiler": "ccbin compiler-bindir",
        "run_arguments": "run-args",
    }.items()
    for name in names(spellings)
}
_FOR_LINKER = {
    name: form
    for form, spellings in {"-l": "l library", "-L": "L library-path", "": "Xlinker linker-options"}.items()
    for name in names(spellings)
}
_WITH_VALUE = WITH_VALUE | {
    "-o",
    "-MF",
    "-MT",
    "-MQ",
    "-iquote",
    "-idirafter",
    "-imacros",
    "-Xclang",
    "-mllvm",
}
# A project with a branch for hipcc may choose GPUs, but ours are those of --arch.
_ARCHITECTURES = ("--offload-arch", "--amdgpu-target")


@dataclass
class Command:
    modes: set[Mode] = field(default_factory=set)
    output: str = ""
    output_dir: str = ""
    language: str = ""
    host_compiler: str = ""
    run_arguments: str = ""
    units: list[str] = field(default_factory=list)
    # Units, other files and the linker's options, in their order and in GCC's spelling.
    linked: list[str] = field(default_factory=list)
    # In nvcc's spelling.
    options: list[str] = field(default_factory=list)

    @property
    def mode(self) -> Mode:
        return next((mode for mode in Mode if mode in self.modes), Mode.LINK)

    def is_cuda(self, unit: str) -> bool:
        return self.language == "cu" or (not self.language and suffix(unit) in DEVICE_SUFFIXES)


def read_command(arguments: Sequence[str]) -> Command:
    command, files = Command(), []
    for name, value, given in _options_in(arguments):
        if name in NVIDIA_OUTPUTS:
            raise UserError(
                f"nvcc {name} makes a file for NVIDIA's tools, which has no AMD form. "
                "Compile the source into the program, or leave this step out for AMD."
            )
        if name in _MODE_OF:
            command.modes.add(_MODE_OF[name])
            command.options += [name] * (name in _KEPT_MODES)
        elif name in _SETTINGS:
            setattr(command, _SETTINGS[name], value)
        elif name in _FOR_LINKER:
            command.linked += _linker_words(_FOR_LINKER[name], value)
        elif name.startswith("-Wl,"):
            command.linked += given
        elif not name.startswith("-"):
            files += given
            command.linked += given
        elif name[:2] in ("-D", "-U", "-I") and "," in given[-1]:
            parts = nvcc_flags.parts_of(value if name[2:] == "" else given[0][2:])
            command.options += [name[:2] + part for part in parts]
        elif name not in _ARCHITECTURES:
            command.options += given
    is_linked = r".*\.(o|obj|lo|a|so[.\d]*)"
    command.units = [
        file
        for file in files
        if suffix(file) in UNIT_SUFFIXES or (command.language and not re.fullmatch(is_linked, file))
    ]
    if not files and not any(word.startswith("-l") for word in command.linked):
        raise UserError("nvcc was given no input file. Name a source or an object.")
    return command


def with_option_files(words: Sequence[str]) -> list[str]:
    """Also with the options that nvcc takes from the environment."""
    before, after = (
        nvcc_flags.split_command(os.environ.get(name, ""), name)
        for name in ("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS")
    )
    expanded = []
    for name, value, given in _options_in([*before, *words, *after]):
        for path in value.split(",") if name in OPTION_FILES else ():
            expanded += nvcc_flags.split_command(read_text(path), path)
        expanded += [] if name in OPTION_FILES else given
    return expanded


def _options_in(words: Sequence[str]) -> Iterator[tuple[str, str, list[str]]]:
    """Each option's name, its value, and its words."""
    rest = iter(filter(None, words))
    for word in rest:
        name, equals, value = word.partition("=")
        # With no kind after it, -Werror is the host compiler's.
        if not equals and name in _WITH_VALUE and (value := next(rest, "")):
            is_hosts = name == "-Werror" and not nvcc_flags.names_warnings(value)
            yield from (
                [(name, "", [word]), *_options_in([value])] if is_hosts else [(name, value, [word, value])]
            )
        elif re.fullmatch(r"-[lL].+", word) and name not in _MODE_OF and not nvcc_flags.is_option(word):
            yield word[:2], word[2:], [word]
        else:
            yield name, value, [word]


def _linker_words(form: str, value: str) -> list[str]:
    if form:
        return [form + part for part in value.split(",")]
    return [word for option in nvcc_flags.passed_on(value) for word in ("-Xlinker", option)]
