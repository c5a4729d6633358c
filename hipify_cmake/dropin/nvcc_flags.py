"""Translates a command line of nvcc's into clang's."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Sequence

from ..errors import UserError
from ..toolchain.compiler import loses_levels, refuses
from . import nvcc_options as options

_OLD_STANDARD = r"^(-std=(?:c|gnu)\+\+)(?:98|03|0x|11)$"
_HALF_SWITCH = r"(-[DU])__CUDA_(NO_(?:HALF2?|BFLOAT162?)_(?:OPERATORS|CONVERSIONS)__.*)"


class Flag:
    """One option with its value. It takes `count` words from `start`, and becomes the options in `groups`."""

    def __init__(self, start: int) -> None:
        self.start, self.count = start, 1
        self.groups: list[list[str]] = []
        # Each dropped option with the reason.
        self.dropped: dict[str, str] = {}
        # What nvcc would hand to the host compiler as it is.
        self.passed_on: list[str] = []

    @property
    def words(self) -> list[str]:
        return [word for group in self.groups for word in group]


def split_command(command: str, where: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError as error:
        raise UserError(f"{where}: cannot read the options {command!r}: {error}. Correct them.") from None


def is_option(word: str) -> bool:
    name = word.partition("=")[0]
    return name in options.WITH_VALUE or name in options.SWITCHES or name in options.DROPPED


def names_warnings(value: str) -> bool:
    """Whether the word after -Werror is its value."""
    return options.WARNING_KINDS.issuperset(value.split(","))


def passed_on(value: str) -> list[str]:
    """The words in the value of -Xcompiler or -Xlinker."""
    return [word for part in parts_of(value) for word in re.sub("[\"']", "", part).split()]


def for_host_compiler(words: Sequence[str]) -> list[str]:
    """The options with which GCC compiles a C or C++ unit that was given to nvcc, and links."""
    kept = []
    for flag in translate(words):
        own = (group for group in flag.groups if group[0] != "-Xarch_device")
        given = [word for passed in flag.passed_on for (word,) in _with_hip_macro(passed)]
        kept += given or [word for group in own for word in group if word != "-Xarch_host"]
    return [word for word in kept if not re.fullmatch(options.FOR_DEVICE_CODE, word)]


def translate(words: Sequence[str], may_be_for_clang: bool = False, compiler: str = "") -> Iterator[Flag]:
    """nvcc gives the options that it does not know to the host compiler, so they must not change kernels.

    `compiler` is the clang that is asked which of those it has.
    """
    keeps_level = any(word.partition("=")[0] in ("-dopt", "--dopt") for word in words)
    at = 0
    while at < len(words):
        flag, word = Flag(at), words[at]
        name, equals, value = word.partition("=")
        is_value = at > 0 and words[at - 1].startswith(("-Xarch_", "-Xclang", "-mllvm"))
        if not equals and name in options.WITH_VALUE and at + 1 < len(words):
            value, flag.count = words[at + 1], 2
        if is_value:
            flag.count, flag.groups = 1, [[word]]
        elif name == "-Werror" and not names_warnings(value):
            flag.count = 1  # It is the host's option.
            _translate_unknown(flag, word, may_be_for_clang)
        elif name in options.WITH_VALUE and (equals or flag.count == 2):
            _translate_value(flag, name, value)
        elif word in options.SWITCHES:
            flag.groups = _groups(options.SWITCHES[word])
        elif word in options.DROPPED:
            flag.dropped[word] = options.DROPPED[word]
        elif re.fullmatch(r"-t\d+|-[lL].+", word):
            flag.dropped[word] = options.DROPPED_WITH_VALUE[word[:2]]
        elif word.startswith("-Xcompiler"):  # A quoted value may follow at once.
            _translate_value(flag, "-Xcompiler", word.removeprefix("-Xcompiler"))
        else:
            _translate_unknown(flag, word, may_be_for_clang)
        if keeps_level:
            flag.groups = [group for group in flag.groups if group != options.DEBUG_LEVEL.split()]
        if compiler and not is_value and name not in options.SWITCHES and name not in options.CHOICES:
            _drop_refused(flag, compiler)
        if compiler:
            _spell_out_levels(flag, compiler)
        # Thrust and CUB take C++11, and their equivalents do not.
        flag.groups = [[re.sub(_OLD_STANDARD, r"\g<1>14", each) for each in group] for group in flag.groups]
        yield flag
        at += flag.count


def _translate_unknown(flag: Flag, word: str, may_be_for_clang: bool) -> None:
    # Clang sorts -m options between host and device by itself.
    if word.startswith("-O") or (word.startswith(("-f", "-W")) and not may_be_for_clang):
        _translate_host_options(flag, [word], "")
    else:
        flag.groups = _with_hip_macro(word)


def _drop_refused(flag: Flag, compiler: str) -> None:
    for group in flag.groups[:]:
        is_for_host = group[0] == "-Xarch_host"
        option = group[-1] if is_for_host else group[0]
        # Behind -Xarch_host, clang passes over an unknown option in silence.
        question = ["--cuda-host-only", option] if is_for_host else group
        if not re.fullmatch(options.NEVER_REFUSED, option) and refuses(compiler, *question):
            flag.groups.remove(group)
            flag.dropped[option] = options.HOST_COMPILER


def _spell_out_levels(flag: Flag, compiler: str) -> None:
    for group in flag.groups:
        level = re.fullmatch(r"-Xarch_\w+ -O([12sg])", " ".join(group))
        if level and loses_levels(compiler):
            group[1] = f"--optimize={level[1]}"


def _groups(text: str) -> list[list[str]]:
    return [group.split() for group in re.findall(r"(?:-Xarch_\w+ )?\S+", text)]


def _with_hip_macro(word: str) -> list[list[str]]:
    """Macros that configure CUDA's headers are no use without those that configure HIP's."""
    if re.fullmatch(r"-DCUDA_API_PER_THREAD_DEFAULT_STREAM(=.*)?", word):
        return [[word], ["-DHIP_API_PER_THREAD_DEFAULT_STREAM=1"]]
    half = re.fullmatch(_HALF_SWITCH, word)
    return [[word], [f"{half[1]}__HIP_{half[2]}"]] if half else [[word]]


def hip_macros(definition: str) -> list[str]:
    return [group[0][2:] for group in _with_hip_macro(f"-D{definition}")[1:]]


def parts_of(value: str) -> list[str]:
    """A list with commas, in which a backslash or quotes protect one."""
    parts = re.findall(r'(?:\\,|"[^"]*"|\$<[^<>]*>|[^,])+', value)
    return [part.replace("\\,", ",") for part in parts]


def _translate_value(flag: Flag, name: str, value: str) -> None:
    if name in options.HOST_OPTIONS:
        _translate_host_options(flag, passed_on(value))
    elif name in options.OPTION_FILES:
        for path in parts_of(value):
            with open(path, errors="surrogateescape") as file:
                for inner in translate(split_command(file.read(), path)):
                    flag.groups += inner.groups
                    flag.dropped |= inner.dropped
    elif name in options.RENAMED:
        flag.groups = [[word.format(value) for word in options.RENAMED[name].split()]]
    elif name in options.LISTS:
        for part in [value] if "=" in value else parts_of(value):
            words = [word.format(part) for word in options.LISTS[name].split()]
            flag.groups += [words] if words[1:] else _with_hip_macro(words[0])
    elif name in ("-x", "--x"):
        flag.groups = [] if value == "cu" else [["-x", value]]
    else:
        choices = options.CHOICES.get(name, {})
        for part in parts_of(value) if choices else [value]:
            if part in choices:
                flag.groups += _groups(choices[part])
            else:
                reason = options.DROPPED_WITH_VALUE.get(name, "nvcc has no such value")
                flag.dropped[f"{name}={part}"] = reason


def _translate_host_options(flag: Flag, words: list[str], given_by: str = "-Xcompiler=") -> None:
    flag.passed_on += words
    for word in words:
        if word == "-Werror":
            flag.dropped[given_by + word] = options.OTHER_WARNINGS
        elif re.fullmatch(options.NOT_FOR_CLANG, word) and not _awaits_value(flag):
            flag.dropped[word] = options.HOST_COMPILER
        elif word == "-Ofast":
            flag.groups += [["-Xarch_host", "-O3"], ["-Xarch_host", "-ffast-math"]]
        elif re.fullmatch(options.HOST_ONLY, word):
            flag.groups.append(["-Xarch_host", word])
        elif _awaits_value(flag):
            flag.groups[-1].append(word)
        else:
            flag.groups += _with_hip_macro(word)


def _awaits_value(flag: Flag) -> bool:
    return flag.groups[-1:] in ([["-include"]], [["-isystem"]], [["-I"]], [["-D"]], [["--param"]])
