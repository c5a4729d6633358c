"""The decorators that register a rule. Every module of the packages in `_PACKAGES` is read for them.

@on_name("oldName")
def new_name(file: File, name: Token) -> Outcomes:
    if call := call_of(name):
        yield wrap("checked(", name.through(call.closing), ")")
        yield Finding(CAVEAT, name, "oldName is checked at run time")
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

from .codes.code import Code
from .edits import Edit, Place
from .facts import Fact, OwnName
from .file import DEVICE_WORDS, File
from .syntax import Token

_PACKAGES = ("rewrites", "checks", "torch")


@dataclass(frozen=True)
class Finding:
    """`help` and `severity` are the code's own unless they are given."""

    code: Code
    place: Place
    message: str
    help: str | None = None
    severity: str = ""


Outcomes = Iterator[Edit | Finding | Fact | OwnName]
Condition = Callable[[File], object]
NameRule = Callable[[File, Token], Outcomes]
FileRule = Callable[[File], Outcomes]


@dataclass(frozen=True)
class Rule:
    title: str
    names: frozenset[str]
    when: Condition
    run: FileRule
    in_hip_branches: bool = False


_rules: list[Rule] = []


def on_name(*names: str, when: Condition = lambda _: True) -> Callable[[NameRule], NameRule]:
    """The rule gets each token with one of these names, unless the project or a rules file defines it.

    A file that has one is cut into tokens, so the names should be rare, or `when` should be seldom true.
    """

    def register(rule: NameRule) -> NameRule:
        def run(file: File) -> Outcomes:
            present = file.names.intersection(names)
            for token in file.syntax.find(*(name for name in present if not file.is_own(name))):
                if not file.is_frozen(token):
                    yield from rule(file, token)

        _rules.append(Rule(_title(rule), frozenset(names), when, run))
        return rule

    return register


def on_file(when: Condition, *, in_hip_branches: bool = False) -> Callable[[FileRule], FileRule]:
    """The rule is called once for a file. `when` is asked of every file, so it should not need tokens.

    What it yields is dropped after `// hipify: off`, and in branches for HIP unless `in_hip_branches`.
    """

    def register(rule: FileRule) -> FileRule:
        _rules.append(Rule(_title(rule), frozenset(), when, rule, in_hip_branches))
        return rule

    return register


def _title(rule: NameRule | FileRule) -> str:
    return f"{rule.__module__.rpartition('.')[2]}.{rule.__name__}"


@cache
def all_rules() -> list[Rule]:
    for name in _PACKAGES:
        package = importlib.import_module(f"..{name}", __name__)
        for module in pkgutil.iter_modules(package.__path__):
            importlib.import_module(f"{package.__name__}.{module.name}")
    return sorted(_rules, key=lambda rule: rule.title)


@cache
def scanned_names() -> frozenset[bytes]:
    """The names that the scanner must find for the rules."""
    return frozenset(name.encode() for name in DEVICE_WORDS.union(*(rule.names for rule in all_rules())))
