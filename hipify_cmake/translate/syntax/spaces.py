"""Execution spaces, also where a macro of the project supplies them."""

from collections.abc import Iterable, KeysView, Mapping
from enum import Flag

from .directives import Macro
from .outline import Function
from .tokens import is_word
from .words import FUNDAMENTAL_TYPES, OPENING, SPACE_KEYWORDS, SPECIFIERS


class Space(Flag):
    UNMARKED = 0
    HOST = 1
    DEVICE = 2
    BOTH = 3
    KERNEL = 4

    @property
    def reaches_device(self) -> bool:
        return self not in (Space.UNMARKED, Space.HOST)

    @property
    def is_device_only(self) -> bool:
        return self.reaches_device and Space.HOST not in self

    @property
    def keywords(self) -> list[str]:
        return [keyword for keyword, space in _OF_KEYWORD.items() if space in self]


_OF_KEYWORD = {"__host__": Space.HOST, "__device__": Space.DEVICE, "__global__": Space.KERNEL}
_NO_MARKS = (FUNDAMENTAL_TYPES | SPECIFIERS | {"template"}) - SPACE_KEYWORDS
_OF_NAME_PART = {
    "HOST": Space.HOST,
    "DEVICE": Space.DEVICE,
    "DEVICEINLINE": Space.DEVICE,
    "HOSTDEVICE": Space.BOTH,
    "HD": Space.BOTH,
    "GLOBAL": Space.KERNEL,
}


def may_be_a_mark(word: str) -> bool:
    """Whether a word of a function's head is spelled like a keyword of CUDA, or like a macro."""
    return word.isupper() or word[0] == "_"


def marks_of(function: Function) -> list[str]:
    """The words of a function's head that may be an execution space, or a macro for one."""
    head, marks = function.head, []
    texts, brackets, index = head.stream.texts, head.stream.brackets, head.begin
    while index < head.stop and (text := texts[index]) not in (":", "->", "="):
        if text in OPENING:
            index = brackets.partners.get(index, head.stop)
        elif text == "<":
            index = brackets.closing_angle(index) or index
        elif text not in _NO_MARKS and index != function.name.index and is_word(text):
            marks.append(text)
        index += 1
    return marks


def bodies_of_marks(macros: Iterable[Macro]) -> dict[str, set[str]]:
    """The words of each macro. One that stands for whole declarations marks nothing, and has none."""
    bodies: dict[str, set[str]] = {}
    for macro in macros:
        bodies.setdefault(macro.name.text, set()).update(
            () if macro.body.holds("{", ";") else macro.body.texts
        )
    return bodies


class Spaces:
    """`macros` has the words in the body of each macro that the file can see."""

    def __init__(self, macros: Mapping[str, Iterable[str]]) -> None:
        self._defined = set(macros)
        self._of_word = dict(_OF_KEYWORD)
        users: dict[str, list[str]] = {}
        for name, body in macros.items():
            for word in body if name not in SPACE_KEYWORDS else ():
                users.setdefault(word, []).append(name)
        pending = list(_OF_KEYWORD)
        while pending:
            word = pending.pop()
            for user in users.get(word, ()):
                known = self._of_word.get(user, Space.UNMARKED)
                if self._of_word[word] not in known:
                    self._of_word[user] = known | self._of_word[word]
                    pending.append(user)

    @property
    def words(self) -> KeysView[str]:
        """The keywords, and the macros that are known to hold one."""
        return self._of_word.keys()

    def known(self, words: Iterable[str]) -> Space:
        space = Space.UNMARKED
        for word in words:
            if word in self._of_word:
                space |= self._of_word[word]
        return space

    def likely(self, words: Iterable[str]) -> Space:
        """Also goes by the name of a macro whose definition is out of sight, such as C10_HOST_DEVICE."""
        words = list(words)
        space = self.known(words)
        for word in words:
            if word not in self._defined and may_be_a_mark(word):
                for part in word.upper().split("_"):
                    space |= _OF_NAME_PART.get(part, Space.UNMARKED)
        return space
