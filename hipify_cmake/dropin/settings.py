"""Makes the settings that a project gives to CUDA units hold for HIP units."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from . import genex, nvcc_flags
from .genex import Item
from .nvcc_flags import Flag
from .nvcc_options import NO_OPENMP, RELOCATABLE

FOR_HIP = "$<COMPILE_LANGUAGE:HIP>"
_FOR_NVCC = {"COMPILE_LANGUAGE": "CUDA", "CUDA_COMPILER_ID": "NVIDIA"}


def version_text(number: int) -> str:
    return f"{number // 1000}.{number % 1000 // 10}.0"


def shell_option(words: list[str]) -> str:
    """One entry of COMPILE_OPTIONS, in which CMake will neither part the words nor drop a repeated one."""
    if len(words) == 1:
        return words[0].replace(";", "\\;")
    return "SHELL:" + _command(words).replace(";", "\\;")


def _command(words: list[str]) -> str:
    return " ".join(re.sub(r"""[\s"'\\]""", r"\\\g<0>", word) for word in words)


def _parts_of(command: str) -> list[Item]:
    """A string of flags, parted around each expression that stands between spaces."""
    nodes = genex.parse(f" {command} ")
    marked = [
        f";{node};" if not isinstance(node, str) and f"{before}"[-1] == " " == f"{after}"[0] else str(node)
        for before, node, after in zip([" ", *nodes], nodes, [*nodes[1:], " "], strict=False)
    ]
    return [item for item in genex.items("".join(marked)) if item.text.strip()]


@dataclass
class Settings:
    """One for each place that has settings, such as a target. It keeps what it met on the way."""

    place: str
    facts: dict[str, str]
    cuda_version: int
    # A file's options know no SHELL:, and need none: CMake passes them on as they are.
    is_file: bool = False
    # Whether the options were written with AMD in mind, as those of hipify_add_library's targets are.
    may_be_for_clang: bool = False
    has_openmp: bool = True
    # The clang that is asked which options it has.
    compiler: str = ""
    dropped: dict[str, str] = field(default_factory=dict)
    # The options that HIP units get.
    words: list[str] = field(default_factory=list)

    @property
    def is_relocatable(self) -> bool:
        switches = [word for word in self.words if word in (RELOCATABLE, "-fno-gpu-rdc")]
        return switches[-1:] == [RELOCATABLE]

    def conditions(self, value: str) -> str:
        """What holds for nvcc holds for HIP too."""
        if "CUDA" not in value:
            return value
        value = re.sub(r"\$<CUDA_COMPILER_VERSION>", version_text(self.cuda_version), value)
        value = re.sub(r"\$<CUDA_COMPILER_ID>", "NVIDIA", value)
        value = re.sub(
            r"\$<CUDA_COMPILER_ID:([^<>]*)>", lambda m: str(int("NVIDIA" in m[1].split(","))), value
        )
        value = re.sub(r"\$<STREQUAL:\$<((?:COMPILE|LINK)_LANGUAGE)>,CUDA>", r"$<\1:CUDA>", value)
        value = re.sub(r"(\$<(?:COMPILE|LINK)_LANGUAGE:(?:\w+,)*CUDA)\b", r"\1,HIP", value)
        by_id = r"\$<(COMPILE|LINK)_LANG_AND_ID:CUDA,(?:\w+,)*NVIDIA\b[^<>]*>"
        return re.sub(by_id, r"$<OR:\g<0>,$<\1_LANGUAGE:HIP>>", value)

    def rewrite(self, value: str, replace: Callable[[Item], list[Item] | None]) -> str:
        """A list with some items replaced. An entry in which nothing is replaced keeps its form."""
        entries = []
        for entry in genex.split(value):
            pairs = [(item, replace(item)) for item in genex.items(entry)]
            if all(new is None for _, new in pairs):
                entries.append(entry)
            else:
                entries += [str(each) for item, new in pairs for each in ([item] if new is None else new)]
        return self.conditions(genex.join(entries))

    def definitions(self, value: str) -> str:
        def add_hip_macros(item: Item) -> list[Item] | None:
            more = nvcc_flags.hip_macros(item.text)
            return [item, *(Item(text, item.guards) for text in more)] if more else None

        return self.rewrite(value, add_hip_macros)

    def features(self, value: str) -> str:
        return self.conditions(
            re.sub(r"\bcuda_std_03\b", "hip_std_98", value).replace("cuda_std_", "hip_std_")
        )

    def command(self, command: str) -> list[str]:
        """Entries of COMPILE_OPTIONS for a string of flags, such as CMAKE_CUDA_FLAGS."""
        flags = self._translate(nvcc_flags.split_command(command, self.place))
        for flag in flags:
            self._note(flag)
        return [shell_option(group) for flag in flags for group in flag.groups]

    def flags(self, command: str) -> str | None:
        """COMPILE_FLAGS as entries of COMPILE_OPTIONS; None if it can stay as it is."""
        command = command.replace(";", " ")
        entries = genex.join(Item(f"SHELL:{item.text}", item.guards) for item in _parts_of(command))
        converted = self.options(entries)
        return None if converted == entries else converted

    def options(self, value: str) -> str:
        """Other languages keep an option of nvcc's as it is, and HIP gets its translation."""
        entries = [(entry, genex.items(entry)) for entry in genex.split(value)]
        seen = [item for _, items in entries for item in items if item.truth(_FOR_NVCC) is not False]
        owners = [(item, word) for item in seen for word in self._words_of(item)]
        words = [word for _, word in owners]
        for_hip: dict[Item, list[list[str]]] = {item: [] for item in seen}
        changed = {item for item in seen if self.is_file and item.text.startswith("SHELL:")}
        for flag in self._translate(words, self.may_be_for_clang):
            taken = slice(flag.start, flag.start + flag.count)
            if owners[taken][-1][0].truth(_FOR_NVCC | self.facts) is not False:
                self._note(flag)
            # An option and its value may stand under different conditions; the value's decide.
            for_hip[owners[taken][-1][0]] += flag.groups
            if flag.words != words[taken] or flag.count > 1:
                changed.update(item for item, _ in owners[taken])
        result = []
        for entry, items in entries:
            if changed.isdisjoint(items):
                result.append(self.conditions(entry))
                continue
            for item in items:
                if item not in changed:
                    result.append(self.conditions(str(item)))
                    continue
                result.append(str(Item(item.text, (*item.guards, f"$<NOT:{FOR_HIP}>"))))
                guards = (*map(self.conditions, item.guards), FOR_HIP)
                groups = for_hip[item]
                # A word that nvcc does not know may be the value of the one before it.
                if self.is_file:
                    groups = [[word] for group in groups for word in group]
                elif any(not group[0].startswith("-") for group in groups):
                    groups = [[word for group in groups for word in group]]
                result += [str(Item(shell_option(group), guards)) for group in groups]
        return genex.join(result)

    def _words_of(self, item: Item) -> list[str]:
        if item.text.startswith("SHELL:"):
            return nvcc_flags.split_command(item.text[6:], self.place)
        first, *rest = item.text.split() or [""]
        if rest and "=" not in first and nvcc_flags.is_option(first):  # nvcc parts such a word by itself.
            return nvcc_flags.split_command(item.text, self.place)
        return [item.text.replace("\\;", ";")]

    def _translate(self, words: list[str], may_be_for_clang: bool = False) -> list[Flag]:
        flags = list(nvcc_flags.translate(words, may_be_for_clang, self.compiler))
        for flag in flags:
            if ["-fopenmp"] in flag.groups and not self.has_openmp:
                flag.groups = [group for group in flag.groups if group != ["-fopenmp"]]
                flag.dropped["-fopenmp"] = NO_OPENMP
        return flags

    def _note(self, flag: Flag) -> None:
        self.dropped |= flag.dropped
        self.words += flag.words
