"""Comments out `case` labels whose enumerator ROCm lacks, or shares with another label of the switch."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise, takewhile

from ..codes.compat import DROPPED_CASE, MERGED_CASE
from ..edits import Edit, comment_out
from ..file import File
from ..registry import Finding, Outcomes, on_file
from ..syntax import Macro, Span, Token, call_of
from ..syntax.surroundings import InnermostBracket

_NVIDIA = ("cu", "CU", "nv", "NV", "nccl")


@dataclass(frozen=True)
class Label:
    """`span` is `case name:`, or the use of a macro that makes a label and its statements."""

    name: Token
    span: Span


def _may_have_such_labels(file: File) -> bool:
    return (file.has_refused_names or file.has_merged_names) and file.may_mention("case")


@on_file(_may_have_such_labels)
def switch_labels(file: File) -> Outcomes:
    switches: dict[object, list[Label]] = {}
    for label in sorted(_labels(file), key=lambda label: label.span.start):
        if file.is_compiled(label.span) and not file.is_frozen(label.span):
            switches.setdefault(_switch_of(file, label), []).append(label)
    for labels in switches.values():
        # The user's own names have neither a twin nor a finding.
        refused = [label for label in labels if label.name.start in file.refused]
        dropped = [label for label in refused if not file.syntax.variables.named(label.name.text)]
        yield from map(_without, dropped)
        if dropped:
            more = f" and {len(dropped) - 1} more of this switch" if len(dropped) > 1 else ""
            yield Finding(DROPPED_CASE, dropped[0].name, f"ROCm lacks {dropped[0].name.text}{more}")
        yield from _merge(file, labels)


def _labels(file: File) -> Iterator[Label]:
    syntax = file.syntax
    for keyword in syntax.find("case"):
        name = _last_of_name(keyword.next.skip_over(("(",)))
        colon = name.next.skip_over((")",))
        if colon.text == ":" and name.text.startswith(_NVIDIA):
            yield Label(name, keyword.through(colon))
    for use in syntax.find(*{macro.name.text for macro in syntax.macros if _makes_a_label(macro)}):
        call = call_of(use)
        # The whole statement goes, which is wrong if another label runs into it.
        if call and use.previous.text not in (":", "define"):
            name = _last_of_name(call.opening.next)
            if name.text.startswith(_NVIDIA) and name.next.text in (",", ")"):
                yield Label(name, use.through(call.closing))


def _last_of_name(first: Token) -> Token:
    name = first.skip_over(("::",))
    while name.next.text == "::":
        name = name.next.next
    return name


def _makes_a_label(macro: Macro) -> bool:
    """From its first argument, and then leaves the switch."""
    value = macro.body.first.next.skip_over(("(",))
    is_label = macro.body.first.text == "case" and value.next.skip_over((")",)).text == ":"
    return is_label and [value.text] == (macro.parameters or [])[:1] and macro.body.holds("return", "break")


def _switch_of(file: File, label: Label) -> object:
    """What labels share if they belong to one switch, or to one macro outside any."""
    brace = file.remembered(_switch_braces).around(label.span.first)
    directive = file.syntax.directive_around(label.name)
    return brace or (directive.tokens.first if directive else label.name)


def _switch_braces(file: File) -> InnermostBracket:
    return InnermostBracket(lambda brace: brace.previous.partner.previous.text == "switch")


def _merge(file: File, labels: list[Label]) -> Outcomes:
    by_twin: dict[str, list[int]] = {}
    for number, label in enumerate(labels):
        if twin := file.renamed.get(label.name.start):
            by_twin.setdefault(twin, []).append(number)
    # Labels that follow each other directly select the same statements.
    statements = list(accumulate(not _runs_into(*pair) for pair in pairwise([labels[0], *labels])))
    for twin, numbers in by_twin.items():
        best = max(
            numbers, key=lambda n: (file.is_surely_compiled(labels[n].name), _likeness(labels[n], twin))
        )
        kept = labels[best]
        for number in numbers:
            label = labels[number]
            if label.name.text == kept.name.text or _may_exclude_each_other(file, label, kept):
                continue
            yield _without(label)
            if statements[number] != statements[best]:
                message = f"{label.name.text} is {twin}, as is {kept.name.text}, whose label stays"
                yield Finding(MERGED_CASE, label.name, message)


def _runs_into(label: Label, following: Label) -> bool:
    return label.span.last.text == ":" and label.span.last.next == following.span.first


def _likeness(label: Label, twin: str) -> int:
    """The length of the common ending, which is greatest for the name that the twin was made for."""
    ours, theirs = (text.replace("_", "").lower()[::-1] for text in (label.name.text, twin))
    return len(list(takewhile(bool, map(str.__eq__, ours, theirs))))


def _may_exclude_each_other(file: File, *labels: Label) -> bool:
    if any(file.is_surely_compiled(label.name) for label in labels):
        return False
    first, second = sorted((label.name for label in labels), key=lambda name: name.start)
    return any(each.keyword.startswith("el") for each in file.syntax.directives_between(first, second))


def _without(label: Label) -> Edit:
    """A fallthrough mark goes too, since a label must follow it."""
    first = label.span.first
    closing = first.previous.previous
    if first.previous.text == ";" and closing.text in ("]", ")"):
        start = closing.partner if closing.text == "]" else closing.partner.previous
        if closing.previous.previous.text.strip("_") == "fallthrough":
            first = start
    return comment_out(first.through(label.span.last))
