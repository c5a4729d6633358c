"""What one file tells others. Each is translated by itself, so a fact travels as a line of plain text."""

from collections.abc import Iterable
from dataclasses import dataclass

_SEPARATOR = "\t"
# The kind of fact that holds the words of a macro for an execution space.
SPACE_MACRO = "space macro"
# The kind of fact that names one of our headers. Each includer takes it too, as it may include the file
# inside a namespace or a function.
HEADER = "header"


@dataclass(frozen=True)
class Fact:
    """A fact reaches every file that includes its own, directly or not.

    One that `is_compared` also reaches the files that its own includes, but only those that have a different
    fact of the same kind and subject. Without a value, it only asks for theirs.
    A rule must state the same facts whatever its file has been told.
    """

    kind: str
    subject: str
    value: str = ""
    is_compared: bool = False

    @property
    def line(self) -> str:
        return _SEPARATOR.join((self.kind, self.subject, self.value))


@dataclass(frozen=True)
class OwnName:
    """The project defines one of CUDA's names, so the files that include this one keep it as it is."""

    name: str


def read_facts(lines: Iterable[str]) -> dict[str, dict[str, list[str]]]:
    """The values by kind and subject. Lines that are no facts are the project's own names."""
    told: dict[str, dict[str, list[str]]] = {}
    for line in sorted(line for line in lines if _SEPARATOR in line):
        kind, subject, value = line.split(_SEPARATOR, 2)
        told.setdefault(kind, {}).setdefault(subject, []).append(value)
    return told


def differing_facts(stated: dict[str, list[str]]) -> dict[str, dict[str, list[str]]]:
    """From each file's compared facts: for each file, the others' facts that it lacks, with their files."""
    by_topic: dict[str, dict[str, list[str]]] = {}
    for file, lines in stated.items():
        for line in lines:
            topic, _, value = line.rpartition(_SEPARATOR)
            if value:
                by_topic.setdefault(topic, {}).setdefault(line, []).append(file)
    differing: dict[str, dict[str, list[str]]] = {}
    for file, lines in stated.items():
        own = set(lines)
        for topic in {line.rpartition(_SEPARATOR)[0] for line in lines}:
            for line, files in by_topic.get(topic, {}).items():
                if line not in own:
                    differing.setdefault(file, {})[line] = files
    return differing
