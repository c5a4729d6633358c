"""The C++ side of an `asm` statement: its template, operands and clobbers."""

from dataclasses import dataclass

from ..file import File
from ..syntax import Directive, Span, Token
from ..syntax.words import words
from .refusal import RefusalError

KEYWORDS = words("asm __asm __asm__")
QUALIFIERS = words("volatile __volatile__ __volatile inline __inline__")
_OUTPUTS, _INPUTS, _CLOBBERS = 1, 2, 3
_MOST_BRANCHINGS = 64


@dataclass(frozen=True)
class Operand:
    constraint: Span
    is_output: bool

    @property
    def tied_to(self) -> int | None:
        """The number of the output whose register an input shares."""
        text = self.constraint.spelling.strip('"')
        return int(text) if text.isdecimal() else None


class Statement:
    def __init__(self, keyword: Token, opening: Token, is_macro: bool) -> None:
        self.keyword, self.opening = keyword, opening
        # A macro in the keyword's place may hold the qualifier.
        self.is_volatile = is_macro or keyword.next != opening
        self.colons: list[Token] = []
        self._sections: list[list[Token]] = [[]]
        for token in opening.inside.outermost():
            if token.text in (":", "::"):
                self.colons.append(token)
                self._sections += [[] for _ in token.text]
            else:
                self._sections[-1].append(token)
        self._sections += [[] for _ in range(_CLOBBERS)]
        self.after_template = self.colons[0] if self.colons else opening.partner
        self.template = opening.next.until(self.after_template)
        self.clobbers = self._sections[_CLOBBERS]

    @property
    def clobbers_memory(self) -> bool:
        return any(token.text == '"memory"' for token in self.clobbers)

    @property
    def commas(self) -> list[Token]:
        return [token for token in self._sections[_OUTPUTS] + self._sections[_INPUTS] if token.text == ","]

    def operands(self, file: File) -> list[Operand]:
        """nvcc does not insist on the commas between them."""
        if file.syntax.directives_between(self.after_template, self.opening.partner):
            raise RefusalError("a directive stands among its operands")
        operands = []
        for section in (_OUTPUTS, _INPUTS):
            first = None
            for token in self._sections[section]:
                if token.text == "(" and first:
                    operands.append(Operand(first.until(token), section == _OUTPUTS))
                    first = None
                elif token.text != ",":
                    first = first or token
                elif first:
                    break
            if first:
                raise RefusalError(f"its operands come from the macro {first.text}", first.start)
        return operands

    def templates(self, file: File) -> list[list[Token]]:
        """The template's tokens, for each way through the #if chains inside it that AMD may take."""
        directives = file.syntax.directives_between(self.opening, self.after_template)
        ways: list[list[Token]] = [[]]
        # For each open chain, the ways that may still enter a branch, and those that have left one.
        chains: list[tuple[list[list[Token]], list[list[Token]]]] = []
        events: list[Token | Directive] = [*self.template, *directives]
        for event in sorted(
            events, key=lambda each: (each if isinstance(each, Token) else each.tokens).start
        ):
            if isinstance(event, Token):
                for way in ways:
                    way.append(event)
            elif event.keyword.startswith("if"):
                chains.append(([way.copy() for way in ways], []))
            elif not chains or len(ways) > _MOST_BRANCHINGS:
                raise RefusalError("the directives inside it cannot be followed")
            elif event.keyword == "endif":
                waiting, done = chains.pop()
                ways += done + waiting
            elif event.keyword.startswith("el"):
                waiting, done = chains[-1]
                done += ways
                ways = [way.copy() for way in waiting]
                if event.keyword == "else":
                    waiting.clear()
        if chains:
            raise RefusalError("the directives inside it cannot be followed")
        return [way for way in ways if all(map(file.is_compiled, way))]


def statements(file: File) -> list[Statement]:
    """In the file's order, with those that begin with a macro such as `#define PTX asm volatile`."""
    aliases, their_keywords = set(), set()
    for macro in file.syntax.macros:
        rest = [text for text in macro.body.texts[1:] if text not in QUALIFIERS]
        passes_on = ["(", "__VA_ARGS__", ")"] if macro.parameters == ["..."] else []
        if macro.body.first.text in KEYWORDS and rest == passes_on:
            aliases.add(macro.name.text)
            their_keywords |= {macro.name, macro.body.first}
    keywords = sorted(
        set(file.syntax.find(*KEYWORDS, *aliases)) - their_keywords, key=lambda each: each.start
    )
    openings = ((keyword, keyword.next.skip_over(QUALIFIERS)) for keyword in keywords)
    return [
        Statement(keyword, opening, keyword.text in aliases)
        for keyword, opening in openings
        if opening.text == "(" and opening.partner
    ]
