"""The one pass over a file's bytes: it steps over comments and literals, and finds names and directives."""

from __future__ import annotations

import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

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
_FIRST_NAME_GROUP = 5
_BLANK = bytes(byte if byte in b"\r\n" else 32 for byte in range(256))
BOM = b"\xef\xbb\xbf"
BLANK_BOM = b"\v\f\v"


class Scanner:
    """Finds the identifiers that begin like one of the given names. Others never reach Python."""

    def __init__(self, names: Iterable[bytes]) -> None:
        thirds: dict[bytes, dict[bytes, bytes]] = {}
        for prefix in sorted({name[:3].partition(b":")[0] for name in names}):
            by_second = thirds.setdefault(prefix[:1], {})
            by_second[prefix[1:2]] = by_second.get(prefix[1:2], b"") + (prefix[2:] or b"\0")
        # Every alternative starts with a literal, which lets the engine skip other bytes in a tight loop.
        branches = [
            re.escape(first)
            + rb"(?<![\w$\x80-\xff].)(?:"
            + b"|".join(
                re.escape(second) + (b"" if b"\0" in third else b"[%s]" % re.escape(third))
                for second, third in by_second.items()
            )
            + rb")[\w$\x80-\xff]*()"
            for first, by_second in thirds.items()
        ]
        self._tokens = re.compile(b"|".join((_SKIPPED, _DIRECTIVE, *branches)), re.DOTALL).finditer

    def scan(self, text: bytes) -> tuple[list[tuple[int, int]], list[Directive], list[tuple[int, int]]]:
        """The spans of candidate names, the directives, and the spans of included headers' names."""
        names, directives, includes = [], [], []
        for match in self._tokens(text):
            group = match.lastindex
            if group is None or group == 1:
                continue
            if group >= _FIRST_NAME_GROUP:
                names.append(match.span())
                continue
            start, end = match.span()
            if not _starts_line(text, start):
                if group == 4:  # A macro turns its parameter into a string.
                    names.append(match.span(4))
            elif group == 2 and text[end - 1] in b'">':
                includes.append((text.rindex(b"<" if text[end - 1] == 62 else b'"', start, end - 1), end))
            else:
                directives.append((match[group], start, match.end(group)))
        return names, directives, includes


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
