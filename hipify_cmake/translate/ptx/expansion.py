"""The texts that a template can have, once macros are expanded and strings are joined."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..file import File
from ..syntax import Macro, Token, call_of
from ..syntax.lexer import lex
from .refusal import RefusalError

# The kind of fact that holds the definition of a macro for a piece of PTX.
PTX_MACRO = "ptx macro"
# Before a parameter's name, it stands in a text for an argument that only other files give.
ARGUMENT = "hipify_argument_"
ARGUMENTS_ELSEWHERE = "its instructions depend on the arguments of a macro that this file does not use"
# A header's macro with such a name is taken to make a string. If it does not, the compiler finds no text.
_MAKES_A_STRING = re.compile(r"\w*(?:STR|STRING|STRINGI[FSZ]\w+|QUOTE)[_\d]*", re.IGNORECASE)
_MOST_TEXTS, _MOST_WORDS, _DEEPEST = 512, 200_000, 32
_LITERAL = re.compile(r'R"([^(]*)\((?P<raw>.*)\)\1"|"(?P<plain>.*)"', re.DOTALL)
_CHARACTER = re.compile(r"\\\r?\n|\\?.", re.DOTALL)
_ESCAPES = {"\\n": "\n", "\\t": " ", "\\r": " ", "\\\n": "", "\\\r\n": ""}


@dataclass(frozen=True)
class Text:
    """`offsets` say where in the file each character comes from."""

    characters: str
    offsets: list[int]


@dataclass(frozen=True)
class _Word:
    text: str
    offset: int
    follows_gap: bool
    # Whether the text itself stands at the offset.
    is_in_place: bool = True


@dataclass(frozen=True)
class _Definition:
    parameters: list[str] | None
    body: list[_Word]


_Arguments = dict[str, list[_Word]]
# A macro's parameters and the arguments of one use, then the same for the macro that holds that use.
_Uses = list[tuple[list[str], list[list[_Word]]]]


class _UndecidedError(Exception):
    """A macro has several definitions, and none is chosen yet."""


def described(macro: Macro) -> str:
    """The value of a `PTX_MACRO` fact."""
    return json.dumps([macro.parameters, _spelling(_words(macro.body))])


class Macros:
    """Those of the file, and those that its headers have told it."""

    def __init__(self, file: File) -> None:
        self._file = file
        self._definitions: dict[str, list[_Definition]] = {}
        for macro in file.syntax.macros:
            if file.is_compiled(macro.name):
                definition = _Definition(macro.parameters, _words(macro.body))
                self._definitions.setdefault(macro.name.text, []).append(definition)
        for name, values in file.told(PTX_MACRO).items():
            self._definitions.setdefault(name, [_told(*json.loads(value)) for value in values])
        for name in filter(_MAKES_A_STRING.fullmatch, file.syntax.vocabulary):
            self._definitions.setdefault(name, [_told(["x"], "hipify_string(x)")])
        self._definitions["hipify_string"] = [_told(["x"], "#x")]

    def is_a_string(self, token: Token) -> bool:
        """Whether it can be a constraint, or a part of one."""
        around = self._file.syntax.macro_around(token)
        if token.is_string or token.text == "#" or (around and token.text in (around.parameters or ())):
            return True
        definitions = self._definitions.get(token.text, [])
        return bool(definitions) and all(each.parameters is None for each in definitions)

    def texts(self, template: Sequence[Token]) -> Iterator[Text]:
        """One for each use of the macro that holds it, and each choice among a macro's definitions."""
        words = _words(template)
        pending = [(uses, dict[str, _Definition]()) for uses in self._uses(template, 0)]
        for uses, chosen in pending:
            if len(pending) > _MOST_TEXTS:
                raise RefusalError("its macros give too many texts")
            try:
                yield _joined(_Expansion(self._definitions, chosen).within(uses, words))
            except _UndecidedError as undecided:
                name = undecided.args[0]
                pending += [(uses, chosen | {name: each}) for each in self._definitions[name]]

    def _uses(self, tokens: Sequence[Token], depth: int) -> list[_Uses]:
        syntax = self._file.syntax
        macro = syntax.macro_around(tokens[0]) if tokens else None
        if not macro or not macro.parameters or depth > _DEEPEST:
            return [[]]
        if {token.text for token in tokens}.isdisjoint([*macro.parameters, "__VA_ARGS__"]):
            return [[]]
        found: list[_Uses] = []
        for name in syntax.find(macro.name.text):
            is_use = name in syntax.code or syntax.macro_around(name) not in (None, macro)
            if is_use and self._file.is_compiled(name) and (call := call_of(name)):
                arguments, _ = _arguments(_words(call.opening.through(call.closing)), 0)
                outer_uses = self._uses(list(call.opening.inside), depth + 1)
                found += [[(macro.parameters, arguments), *outer] for outer in outer_uses]
            if len(found) > _MOST_TEXTS:
                raise RefusalError("its macros give too many texts")
        if not found and not depth:
            unknown = [[_Word(ARGUMENT + name, tokens[0].start, False)] for name in macro.parameters]
            return [[(macro.parameters, unknown)]]
        return found


class _Expansion:
    def __init__(self, definitions: dict[str, list[_Definition]], chosen: dict[str, _Definition]) -> None:
        self._definitions, self._chosen, self._words_left = definitions, chosen, _MOST_WORDS

    def within(self, uses: _Uses, words: list[_Word]) -> list[_Word]:
        bound: _Arguments = {}
        for parameters, arguments in reversed(uses):
            bound = _bound(parameters, [self._substituted(each, bound, ()) for each in arguments])
        return self._expanded(self._substituted(words, bound, ()), ())

    def _expanded(self, words: list[_Word], active: tuple[str, ...]) -> list[_Word]:
        self._words_left -= len(words)
        if self._words_left < 0 or len(active) > _DEEPEST:
            raise RefusalError("its macros expand too far")
        result, index = [], 0
        while index < len(words):
            word = words[index]
            index += 1
            definition = None if word.text in active else self._definition(word.text)
            is_called = index < len(words) and words[index].text == "("
            if not definition or (definition.parameters is not None and not is_called):
                result.append(word)
                continue
            bound: _Arguments = {}
            if definition.parameters is not None:
                arguments, index = _arguments(words, index)
                bound = _bound(definition.parameters, arguments)
            body = [
                each if each.is_in_place else replace(each, offset=word.offset) for each in definition.body
            ]
            inner = self._expanded(self._substituted(body, bound, (*active, "")), (*active, word.text))
            result += _in_place_of(word, inner)
        return result

    def _definition(self, name: str) -> _Definition | None:
        candidates = [self._chosen[name]] if name in self._chosen else self._definitions.get(name, [])
        if len(candidates) > 1:
            raise _UndecidedError(name)
        return candidates[0] if candidates else None

    def _substituted(self, body: list[_Word], bound: _Arguments, active: tuple[str, ...]) -> list[_Word]:
        result: list[_Word] = []
        texts = ["", *(word.text for word in body), ""]
        for before, word, after in zip(texts, body, texts[2:], strict=False):
            words = bound.get(word.text, [word])
            if word.text == "##" or (word.text == "#" and after in bound):
                continue
            if before == "#" and word.text in bound:
                quoted = json.dumps(_spelling(words), ensure_ascii=False)
                words = [_Word(quoted, (words or [word])[0].offset, True, is_in_place=False)]
            elif before == "##" and result and words:
                result[-1] = replace(result[-1], text=result[-1].text + words[0].text)
                result += words[1:]
                continue
            elif word.text in bound and after != "##":
                words = self._expanded(words, active)
            result += _in_place_of(word, words)
        return result


def _words(tokens: Iterable[Token]) -> list[_Word]:
    return [_Word(token.text, token.start, not token.previous.touches_next) for token in tokens]


def _told(parameters: list[str] | None, body: str) -> _Definition:
    texts, starts, ends = lex(body, 0, len(body), is_directive=True)
    pieces = zip(texts, starts, [0, *ends], strict=False)
    return _Definition(parameters, [_Word(text, 0, start > end, False) for text, start, end in pieces])


def _in_place_of(word: _Word, words: list[_Word]) -> list[_Word]:
    return [replace(first, follows_gap=word.follows_gap) for first in words[:1]] + words[1:]


def _spelling(words: list[_Word]) -> str:
    return "".join(" " * word.follows_gap + word.text for word in words).lstrip()


def _arguments(words: list[_Word], opening: int) -> tuple[list[list[_Word]], int]:
    """The arguments in the parentheses that open at an index, and the index after them."""
    arguments: list[list[_Word]] = [[]]
    depth = 0
    for index in range(opening + 1, len(words)):
        word = words[index]
        if not depth and word.text == ")":
            return arguments, index + 1
        depth += (word.text == "(") - (word.text == ")")
        if not depth and word.text == ",":
            arguments.append([])
        else:
            arguments[-1].append(word)
    raise RefusalError("a macro's arguments are not closed", words[opening].offset)


def _bound(parameters: list[str], arguments: list[list[_Word]]) -> _Arguments:
    bound = dict(zip(parameters, arguments, strict=False))
    if parameters[-1:] == ["..."]:
        rest = arguments[len(parameters) - 1 :]
        bound["__VA_ARGS__"] = [word for each in rest for word in (_Word(",", 0, False), *each)][1:]
    return bound


def _joined(words: list[_Word]) -> Text:
    characters, offsets = [], []
    for word in words:
        literal = _LITERAL.fullmatch(word.text)
        if not literal and word.text.startswith(ARGUMENT):
            raise RefusalError(ARGUMENTS_ELSEWHERE)
        if not literal:
            raise RefusalError(f"its text comes from {word.text}, which is no known string", word.offset)
        kind = literal.lastgroup or ""
        for found in _CHARACTER.finditer(word.text, *literal.span(kind)):
            meaning = found[0] if kind == "raw" else _ESCAPES.get(found[0], found[0][-1])
            characters.append(meaning)
            offsets += [word.offset + found.start() * word.is_in_place] * len(meaning)
    return Text("".join(characters), offsets)
