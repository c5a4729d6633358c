"""Comments out `case` labels whose enumerator ROCm lacks, or shares with another label of the switch."""

from __future__ import annotations

import re

from ..codes.compat import DROPPED_CASE, MERGED_CASE
from ..result import NEVER, SURELY
from .syntax import directive_start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..source import Source

_QUALIFIER = rb"(?:\w*::)*"
_NAME = rb"(?:cu|CU|nv|NV|nccl)\w+"
_LABEL = rb"case\s+\(?" + _QUALIFIER + b"(" + _NAME + rb")\)?\s*:(?!:)"
# A macro that makes a label from its first argument, and leaves the switch.
_LABEL_MACRO = (
    rb"define\s+(\w+)\(\s*(\w+)[^()]{0,200}\)[\s\\]*case\s+\(?\2\)?\s*:"
    rb"(?:.|\\\r?\n){0,400}?\b(?:return|break)\b"
)
_FALLTHROUGH = rb"(?:\[\[(?:\w+::)?fallthrough\]\]|__attribute__\s*\(\(fallthrough\)\))\s*;\s*\Z"


class Label:
    def __init__(self, start: int, end: int, match: re.Match[bytes]) -> None:
        self.start, self.end = start, end
        self.name, self.offset = match[1], match.start(1)


def rewrite(source: Source) -> None:
    if not re.search(_LABEL, source.data) and not (
        b"define" in source.data and re.search(_LABEL_MACRO, source.data)
    ):
        return
    switches: dict[int, list[Label]] = {}
    for label in sorted(_labels(source), key=lambda label: label.start):
        if source.branches.certainty(label.start) != NEVER and label.start not in source.frozen:
            switches.setdefault(_switch_of(source, label.start), []).append(label)
    # What the tables did with each name: the user's own names have neither a twin nor a finding.
    twins = {start: text for start, _, text in source.renames}
    lacking = {report[0] for report in source.table_reports} - twins.keys()
    own = set(re.findall(_NAME, b" ".join(re.findall(rb"\benum\b[^{};()]{0,200}\{[^{}]*", source.masked))))
    for labels in switches.values():
        dropped = [label for label in labels if label.offset in lacking and label.name not in own]
        for label in dropped:
            _comment_out(source, label)
        if dropped:
            more = f" and {len(dropped) - 1} more of this switch" if len(dropped) > 1 else ""
            source.report(DROPPED_CASE, dropped[0].offset, f"ROCm lacks {dropped[0].name.decode()}{more}")
        _merge(source, labels, twins)


def _labels(source: Source) -> Iterator[Label]:
    text = source.masked
    for match in re.finditer(rb"\b" + _LABEL, text):
        yield Label(*match.span(), match)
    if macros := {match[1] for match in re.finditer(_LABEL_MACRO, text)}:
        for match in re.finditer(
            rb"\b(?:%s)\s*\(\s*%s(%s)\s*[,)]" % (b"|".join(macros), _QUALIFIER, _NAME), text
        ):
            closing = source.closing(text.index(b"(", match.start()))
            # The whole statement goes, which is wrong if another label runs into it.
            if closing >= 0 and source.word_before(match.start()) not in (b":", b"define"):
                yield Label(match.start(), closing + 1, match)


def _switch_of(source: Source, offset: int) -> int:
    """An offset that labels share if they belong to one switch, or to one macro outside any."""
    for brace in reversed(source.brackets.braces_around(offset)):
        if re.search(rb"\bswitch\b", source.brackets.header(brace)):
            return brace
    macro = directive_start(source.masked, offset)
    return macro if macro >= 0 else offset


def _merge(source: Source, labels: list[Label], twins: dict[int, bytes]) -> None:
    by_twin: dict[bytes, list[Label]] = {}
    for label in labels:
        if label.offset in twins:
            by_twin.setdefault(twins[label.offset], []).append(label)
    for twin, group in by_twin.items():
        kept = max(
            group, key=lambda label: (source.branches.certainty(label.start), _likeness(label.name, twin))
        )
        for label in group:
            first, second = sorted((label, kept), key=lambda one: one.start)
            if label.name == kept.name or _may_exclude_each_other(source, first, second):
                continue
            _comment_out(source, label)
            if re.sub(_LABEL, b"", source.masked[first.end : second.start]).strip() or not _is_bare(
                source, first
            ):
                message = (b"%s is %s, as is %s, whose label stays" % (label.name, twin, kept.name)).decode()
                source.report(MERGED_CASE, label.offset, message)


def _likeness(name: bytes, twin: bytes) -> int:
    """The length of the common ending, which is greatest for the name that the twin was made for."""
    name, twin = (text.replace(b"_", b"").lower()[::-1] for text in (name, twin))
    return next(
        (index for index, pair in enumerate(zip(name, twin, strict=False)) if pair[0] != pair[1]), len(name)
    )


def _is_bare(source: Source, label: Label) -> bool:
    return source.masked[label.end - 1 : label.end] == b":"


def _may_exclude_each_other(source: Source, first: Label, second: Label) -> bool:
    unsure = all(source.branches.certainty(label.start) != SURELY for label in (first, second))
    return unsure and bool(re.compile(rb"#\s*el").search(source.masked, first.end, second.start))


def _comment_out(source: Source, label: Label) -> None:
    start = label.start
    # A fallthrough mark must be followed by a label.
    if mark := re.compile(_FALLTHROUGH).search(source.masked, max(0, start - 200), start):
        start = mark.start()
    text = source.data[start : label.end].replace(b"/*", b"/ ").replace(b"*/", b" /")
    source.replace(start, label.end, b"/* " + text + b" */")
