"""The one pass over a file's bytes: it steps over comments and literals, and finds names and directives."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from .name_patterns import WORD, name_patterns

Span = tuple[int, int]
# keyword, offset of "#", offset after the keyword
Directive = tuple[bytes, int, int]

# Each pattern matches up to the end of its line or file if it is not closed, so nothing is scanned twice.
# A backslash after a high byte is the second half of a Shift-JIS or GBK character.
LINE_COMMENT = rb"//[^\n]*(?:(?:(?<=[^\x81-\xfe]\\)|(?<=[^\x81-\xfe]\\\r))\n[^\n]*)*"
BLOCK_COMMENT = rb"/\*[^*]*(?:\*(?!/)[^*]*)*(?:\*/)?"
RAW_STRING = (
    rb'"(?<=R")(?:(?<!\wR")|(?<=\W[uUL]R")|(?<=\Wu8R"))(?P<end>[^\s()\\"]{0,16})\(.*?(?:\)(?P=end)"|\Z)'
)
STRING = rb'"[^"\\\n]*(?:\\\r?.[^"\\\n]*)*"?'
# After a digit or a letter, a quote is more likely a digit separator or an apostrophe.
CHARACTER = rb"'(?:[^'\\\n]|\\.\w{0,8}|(?<!\w')[^'\\\n]{2,8})'"
_SKIPPED = b"|".join((LINE_COMMENT, BLOCK_COMMENT, RAW_STRING, STRING, CHARACTER))
_GAP = rb"(?:[ \t]|\\\r?\n|/\*[^*\n]*\*/)*"
_DIRECTIVE = (
    rb"#" + _GAP + rb"(?:(include\w*)" + _GAP + rb'(?:<[^<>\n]*>|"[^"\n]*")?|(error|warning)[^\n]*|([a-z]+))'
)
_REST_OF_LINE = rb'(?:[^\n\\/"]+|\\\r?\n?|' + b"|".join((LINE_COMMENT, BLOCK_COMMENT, STRING)) + rb"|/)*"
_LAUNCH = rb"<(?:\s|\\\r?\n)*<(?:\s|\\\r?\n)*<"
_INCLUDE, _OTHER_KEYWORD = 2, 4  # Groups of the scanner's pattern.
_SLASH, _QUOTE, _HASH, _LESS = b'/"#<'
_BLANK = bytes(byte if byte in b"\r\n" else 32 for byte in range(256))
BOM = b"\xef\xbb\xbf"
BLANK_BOM = b"\v\f\v"


@dataclass
class Tokens:
    """What the pass finds. A span is a pair of offsets."""

    names: list[Span] = field(default_factory=list)
    directives: list[Directive] = field(default_factory=list)
    # The names of included headers, with their delimiters.
    includes: list[Span] = field(default_factory=list)
    strings: list[Span] = field(default_factory=list)
    # Each `<<<`, with any gaps in it.
    launches: list[Span] = field(default_factory=list)
    has_pasting: bool = False


class Scanner:
    """Finds the identifiers that begin like one of the given names, so that others never reach Python.

    Without names it finds all: slower for each byte, but quicker to set up.
    """

    def __init__(self, names: Iterable[bytes] | None = None) -> None:
        # Where every alternative starts with a literal, the engine skips other bytes in a tight loop.
        identifiers = [rb"[^\W\d]\w*|[$\x80-\xff]"] if names is None else name_patterns(names)
        alternatives = (_SKIPPED, b"##", _DIRECTIVE, _LAUNCH, *identifiers)
        self._matches = re.compile(b"|".join(alternatives), re.DOTALL).finditer

    def scan(self, text: bytes) -> Tokens:
        tokens = Tokens()
        names, name_end, size = tokens.names, 0, len(text)
        for match in self._matches(text):
            start, end = span = match.span()
            first = text[start]
            if first == _SLASH:
                continue
            if first in WORD:
                if start < name_end:
                    continue
                while start and text[start - 1] in WORD:
                    start -= 1
                while end < size and text[end] in WORD:
                    end += 1
                names.append((start, name_end := end))
            elif first == _QUOTE:
                tokens.strings.append(span)
            elif first == _HASH:
                _add_directive(tokens, match, text)
            elif first == _LESS:
                tokens.launches.append(span)
        return tokens


def _add_directive(tokens: Tokens, match: re.Match[bytes], text: bytes) -> None:
    group, (start, end) = match.lastindex, match.span()
    if group is None:
        tokens.has_pasting = True
    elif not _starts_line(text, start):
        if group == _OTHER_KEYWORD:  # A macro turns its parameter into a string.
            tokens.names.append(match.span(group))
    elif group == _INCLUDE and text[end - 1] in b'">':
        tokens.includes.append((text.rindex(b'"' if text[end - 1] == _QUOTE else b"<", start, end - 1), end))
    else:
        tokens.directives.append((match[group], start, match.end(group)))


def _starts_line(text: bytes, offset: int) -> bool:
    if offset == 0 or text[offset - 1] == 10:
        return True
    before = text[max(0, offset - 200) : offset].rstrip(b" \t\f\v")
    return not before or before.endswith((b"\n", b"*/"))


def end_of_directive(text: bytes, offset: int) -> int:
    """Where the logical line ends that holds `offset`."""
    end = text.find(b"\n", offset)
    line = text[offset:end]
    if end >= 0 and b"\\" not in line and b"/*" not in line:
        return end
    match = re.compile(_REST_OF_LINE, re.DOTALL).match(text, offset)
    return match.end() if match else offset


def comments_and_literals(text: bytes) -> Iterator[re.Match[bytes]]:
    return re.finditer(_SKIPPED, text, re.DOTALL)


def mask(text: bytes) -> bytes:
    """The text at the same offsets, with comments and the contents of literals blanked."""

    def blank(match: re.Match[bytes]) -> bytes:
        token = match[0]
        if token[0] == 47 or len(token) < 2:
            return token.translate(_BLANK)
        return token[:1] + token[1:-1].translate(_BLANK) + token[-1:]

    return re.sub(_SKIPPED, blank, text, flags=re.DOTALL)
