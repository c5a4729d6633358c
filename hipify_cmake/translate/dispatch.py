"""Runs the rules on a file, and adds what they yield to its edits, findings and facts."""

from collections.abc import Collection

from .codes.reader import CONFLICTING_EDITS
from .edits import Edit, compose
from .facts import Fact, OwnName
from .file import File
from .name_patterns import WORD
from .registry import Finding, all_rules
from .source import Source, Spans


def apply_rules(source: Source, user_names: Collection[bytes]) -> None:
    file = File(source, user_names)
    edits: dict[Edit, str] = {}
    for rule in all_rules():
        if (rule.names and rule.names.isdisjoint(file.names)) or not rule.when(file):
            continue
        shielded = source.off if rule.in_hip_branches else source.frozen
        for outcome in rule.run(file):
            if isinstance(outcome, OwnName):
                source.result.defines.add(outcome.name)
            elif isinstance(outcome, Fact):
                (source.result.facts if outcome.is_compared else source.result.defines).add(outcome.line)
            elif isinstance(outcome, Finding):
                if outcome.place.start not in shielded:
                    report(source, outcome)
            elif outcome.start not in shielded:
                edits.setdefault(outcome, rule.title)
    if edits:
        _add_edits(source, edits)


def report(source: Source, finding: Finding) -> None:
    # Tokens are read as Latin-1, and most files are UTF-8.
    message = finding.message.encode("latin-1", "replace").decode(errors="replace")
    severity = finding.severity or finding.code.severity
    source.reports.append((finding.place.start, finding.code, message, finding.help, severity))


def _add_edits(source: Source, by_rule: dict[Edit, str]) -> None:
    """What a rules file asks for wins over a rule's replacement, and that over the tables."""
    decided = {
        Edit(start, end, text=text.decode("latin-1")): "the includes" for start, end, text in source.edits
    }
    taken = Spans([(edit.start, edit.end) for edit in decided])
    origins = decided | {
        edit: rule for edit, rule in by_rule.items() if edit.text is None or edit.start not in taken
    }
    composition = compose(origins)
    source.edits = [
        (start, end, _apart(source.data, start, text)) for start, end, text in composition.changes
    ]
    for made, left_out in composition.conflicts:
        message = f"{origins[made]} and {origins[left_out]} would both change this code"
        source.reports.append((left_out.start, CONFLICTING_EDITS, message, None, CONFLICTING_EDITS.severity))


def _apart(data: bytes, start: int, text: str) -> bytes:
    """A word that is put before the brace of `return{x}` must not join the keyword."""
    encoded = text.encode("latin-1")
    return b" " + encoded if start and encoded and data[start - 1] in WORD and encoded[0] in WORD else encoded
