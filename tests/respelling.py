"""Respells white space, comments and line breaks. It cuts tokens by itself, without the reader."""

import random
import re
from itertools import pairwise

import snippets

SEEDS = range(6)
_COMMENT = r"//(?:\\\r?\n|[^\r\n])*|/\*.*?\*/"
_LITERAL = r"""(?:u8|[uUL])?R"(?P<end>\w*)\(.*?\)(?P=end)"|\w*"(?:\\.|[^"\\\n])*"|\w*'(?:\\.|[^'\\\n])+'"""
_PIECE = re.compile(
    rf"(?P<gap>[ \t]+|\\\r?\n|{_COMMENT})|(?P<line>\r\n|[\r\n])|\.?\d(?:[eEpP][-+]|[\w.'])*|{_LITERAL}|[\w$]+"
    r"|<<<|>>>|<<=|>>=|\.\.\.|->\*?|\+\+|--|&&|\|\||::|##|<<|>>|[-+*/%&|^<>=!]=|.",
    re.DOTALL,
)
_GAPS = [" ", "  \t", "/**/", " /* cudaFree(p); } */ ", "/* ' */"]
_GAPS_IN_CODE = [*_GAPS, "\n", "\r\n\n  ", ' // "{ <<<\n', "/* (\n */"]
_GAPS_IN_A_DIRECTIVE = [*_GAPS, " \\\n "]
_STANDS_ALONE = set("()[]{},;")
# The text of these is no row of tokens, and the comments of the last mean something.
_KEPT_LINE = re.compile(
    r"\s*#\s*(?:include|error|warning)|.*(?:__has_include|<[\w/]+\.\w+>|hipify:)", re.DOTALL
)


def logical_lines(text):
    """Each line as its text and its tokens, which are matches."""
    start, tokens = 0, []
    for piece in _PIECE.finditer(text + "\n"):
        if piece["line"]:
            yield text[start : piece.start()], tokens
            start, tokens = piece.end(), []
        elif not piece["gap"]:
            tokens.append(piece)


def respelled(text, chance):
    output = ""
    for line, tokens in logical_lines(text):
        if _KEPT_LINE.match(line):
            output += f"\n{line}\n"
        elif tokens and tokens[0][0] == "#":
            output += f"\n{_joined(tokens, _GAPS_IN_A_DIRECTIVE, chance)}\n"
        else:
            output += _joined(tokens, _GAPS_IN_CODE, chance) + chance.choice(" \n")
    return output


def _joined(tokens, gaps, chance):
    texts = [token[0] for token in tokens]
    output = "".join(texts[:1])
    for number, (before, token) in enumerate(pairwise(tokens), 1):
        gap = chance.choice(gaps)
        if number == 3 and texts[:2] == ["#", "define"]:  # Here a gap says that the macro has no parameters.
            gap = gap if before.end() < token.start() else ""
        elif _STANDS_ALONE & {before[0], token[0]} and chance.random() < 0.3:
            gap = ""
        output += " " * (before[0] == "/" and gap != "") + gap + token[0]
    return output


def outcome(text, path="a.cu", **choices):
    """What must not depend on the spelling: the tokens of the translation, and what is reported."""
    result = snippets.translate(text, path, **choices)
    lines = logical_lines(result.data.decode())
    tokens = "".join(f"{token[0]} " for _, tokens in lines for token in tokens)
    return re.sub(r"([<>]) ", r"\1", tokens), {
        (finding[0], finding[1], finding[4]) for finding in result.findings
    }


def _check(text, path, choices):
    expected = outcome(text, path, **choices)
    for seed in SEEDS:
        other = respelled(text, random.Random(seed))
        assert outcome(other, path, **choices) == expected, f"respelled as:\n{other}"


def translated(text, path="a.cu", **choices):
    """As in `snippets`, but it also checks that other spellings of the text give the same."""
    _check(text, path, choices)
    return snippets.translated(text, path, **choices)


def findings(text, path="a.cu", **choices):
    _check(text, path, choices)
    return snippets.findings(text, path, **choices)
