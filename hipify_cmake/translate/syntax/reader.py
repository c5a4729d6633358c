"""One file as the reader sees it. Each part is worked out when it is first asked for."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterable, KeysView, Mapping
from functools import cached_property

from .. import scanner
from .calls import ends_an_operand, qualifier_of
from .directives import Directive, Macro, add_directive
from .launches import LAUNCH
from .lexer import directive_spans, lex
from .outline import Class, Function, Outline, Scope
from .spaces import Space, Spaces, bodies_of_marks, marks_of
from .statements import Statements
from .surroundings import Surroundings
from .tokens import Piece, Stream, Token
from .variables import Variables
from .words import CLASS_KEYS, words

_ONLY_BEFORE_A_USE = words("( = , . -> ? ! + - / < == != return case")


class Syntax:
    """`outside_macros` has the words in the bodies of the macros that the file's headers define."""

    def __init__(self, data: bytes, outside_macros: Mapping[str, Iterable[str]] | None = None) -> None:
        self._data, self._outside_macros = data, outside_macros or {}
        text = data.replace(scanner.BOM, scanner.BLANK_BOM, 1) if data.startswith(scanner.BOM) else data
        self._stream = stream = Stream(text.decode("latin-1"))
        texts, starts, ends = lex(stream.text, 0, len(data), is_directive=False)
        self.code = stream.add_run(texts, starts, ends)
        self.directives = [
            add_directive(stream, start, end, Token(stream, bisect_left(starts, end) + 1))
            for start, end in directive_spans(stream.text, starts, ends)
        ]
        self.macros = [directive.macro for directive in self.directives if directive.macro]
        self.statements = Statements(stream)
        self.variables = Variables(stream, self.statements)
        self._join_launch_marks()
        self._spaces_of: dict[Function, tuple[Space, Space]] = {}

    def _join_launch_marks(self) -> None:
        """nvcc takes `<< <` for `<<<`."""
        index = self._stream.index
        for spaced in [text for text in index if len(text) > len(LAUNCH) and text[0] == "<"]:
            index.setdefault(LAUNCH, []).extend(index[spaced])
            for position in index.pop(spaced):
                self._stream.texts[position] = LAUNCH
        index.get(LAUNCH, []).sort()

    @property
    def vocabulary(self) -> KeysView[str]:
        """The texts of all tokens."""
        return self._stream.index.keys()

    def find(self, *texts: str) -> list[Token]:
        """The tokens with any of these texts, in the order of the file."""
        stream = self._stream
        positions = [position for text in texts for position in stream.index.get(text, ())]
        return [Token(stream, index) for index in sorted(positions, key=stream.starts.__getitem__)]

    def find_where(self, is_wanted: Callable[[str], bool]) -> list[Token]:
        return self.find(*filter(is_wanted, self.vocabulary))

    def find_between(self, before: Collection[str], after: str) -> list[Token]:
        """The tokens that follow one of some texts, and that another text follows."""
        stream = self._stream
        return [Token(stream, at - 1) for at in stream.positions(after) if stream.texts[at - 2] in before]

    def find_value_braces(self) -> list[Token]:
        """The opening braces that may hold values, since what they hold does not end in a semicolon."""
        stream, partners = self._stream, self._stream.brackets.partners
        paired = (at for at in stream.positions("{") if at in partners)
        found = (at for at in paired if stream.texts[partners[at] - 1] != ";")
        return [Token(stream, at) for at in sorted(found, key=stream.starts.__getitem__)]

    def takes_arguments(self, name: str) -> bool:
        """Whether the file defines a macro of this name that does."""
        return name in self._macros_with_parameters

    def gaps_in(self, token: Token) -> str:
        """The white space and comments between the marks of a launch's `<< <`."""
        written = self._stream.text[token.start + 1 : token.end - 1]
        middle = lex(written, 0, len(written), is_directive=True)[1][0]
        return written[:middle] + written[middle + 1 :]

    def gap_after(self, token: Token) -> str:
        return self._stream.text[token.end : token.next.start]

    def rest_of_line(self, place: Token | Piece) -> str:
        end = self._stream.text.find("\n", place.end)
        return self._stream.text[place.end : end if end >= 0 else None]

    def line_after(self, place: Piece) -> str:
        start = place.end + len(self.rest_of_line(place)) + 1
        return self.rest_of_line(Piece(start, start, ""))

    @cached_property
    def headers_outside_includes(self) -> list[Piece]:
        """The names in `__has_include`, and in macros that an `#include MACRO` may use."""
        spans = [token.next.inside for token in self.find("__has_include")] + [
            each.body for each in self.macros
        ]
        return [
            Piece(span.start + 1, span.end - 1, self._stream.text[span.start + 1 : span.end - 1])
            for span in spans
            if (span.first.text, span.last.text) == ("<", ">") or (len(span) == 1 and span.first.is_string)
        ]

    def token_at(self, offset: int) -> Token:
        """The token that holds the byte at an offset. It is false in white space and comments."""
        stream, runs = self._stream, [self.code]
        if (number := bisect_right(self._directive_starts, offset)) > 0:
            directive = self.directives[number - 1]
            runs += [directive.tokens, directive.macro.body] if directive.macro else [directive.tokens]
        for run in runs:
            index = bisect_right(stream.starts, offset, run.begin, run.stop) - 1
            if index >= run.begin and offset < stream.ends[index]:
                return Token(stream, index)
        return Token(stream, 0)

    @cached_property
    def comments(self) -> list[Piece]:
        found = scanner.comments_and_literals(self._data)
        return [Piece(*match.span(), match[0].decode("latin-1")) for match in found if match[0][:1] == b"/"]

    def directive_around(self, token: Token) -> Directive | None:
        if token in self.code or not token:
            return None
        return self.directives[bisect_right(self._directive_starts, token.start) - 1]

    def macro_around(self, token: Token) -> Macro | None:
        """The macro in whose body a token stands."""
        directive = self.directive_around(token)
        return directive.macro if directive and directive.macro and token in directive.macro.body else None

    def directives_between(self, first: Token, last: Token) -> list[Directive]:
        starts = self._directive_starts
        return self.directives[bisect_right(starts, first.start) : bisect_left(starts, last.start)]

    @property
    def functions(self) -> list[Function]:
        """Those that are declared or defined outside other functions, in the code and in macros."""
        return self._outline.functions

    @property
    def scopes(self) -> list[Scope]:
        """The file, its macros' bodies, and the namespaces and classes outside functions."""
        return self._outline.scopes

    @cached_property
    def classes(self) -> dict[str, list[Class]]:
        by_name: dict[str, list[Class]] = {}
        for scope in self.scopes:
            if isinstance(scope, Class):
                by_name.setdefault(scope.name, []).append(scope)
        return by_name

    def function_named_at(self, name: Token) -> Function | None:
        """The function that this token, a name or the keyword `operator`, declares."""
        is_called = name.previous.text in _ONLY_BEFORE_A_USE  # This spares many files their outline.
        return None if is_called else self._functions_by_name_token.get(name.index)

    def function_from(self, first: Token) -> Function | None:
        """The function whose declaration begins with this token."""
        number = bisect_left(self.functions, first.index, key=lambda function: function.name.index)
        return next((each for each in self.functions[number : number + 1] if each.head.first == first), None)

    def functions_called(self, full_name: str) -> list[Function]:
        return self._functions_by_name.get(full_name, [])

    def is_declared_at(self, name: Token) -> bool:
        """Whether this token introduces a macro, a type, a function, a variable or an enumerator."""
        directive = self.directive_around(name)
        if directive and name in directive.tokens:
            return directive.macro is not None and directive.macro.name == name
        if name.previous.text in CLASS_KEYS | {"enum"}:
            return name.next.text in ("{", ":")
        if name.follows("(", "*") and name.next.begins(")", "("):  # A pointer to a function.
            return ends_an_operand(name.enclosing.previous.back_over(("*",)))
        has_a_type = name.previous.text not in ("", ";", "{", "}") and name.next.text in ("(", "<")
        if has_a_type and (function := self.function_named_at(name)):
            return bool(function.specifiers) and not (
                directive and function.specifiers.last.text in ("*", "&")
            )
        variable = self.variables.declared_at(name)
        return variable is not None and not (variable.marks and name.next.text in ("", "("))

    def opens_a_definition(self, brace: Token) -> bool:
        """Whether a brace opens a function, a lambda, a class or a namespace."""
        return self._surroundings.inside(brace) is not self.owner_of(brace)

    def owner_of(self, token: Token) -> Scope | Function | None:
        """The innermost function, lambda, class or namespace whose braces hold a token."""
        return self._surroundings.owner(token)

    def function_around(self, token: Token) -> Function | None:
        """The innermost function or lambda whose body, parameters or member initialisers hold a token."""
        owner = self.owner_of(token)
        if isinstance(owner, Function):
            return owner
        number = bisect_right(self.functions, token.index, key=lambda function: function.name.index)
        return self.functions[number - 1] if number and token in self.functions[number - 1].head else None

    def named_function_around(self, token: Token) -> Function | None:
        function = self.function_around(token)
        return self._surroundings.around_lambda(function) if function and function.is_lambda else function

    def declared_space(self, function: Function) -> Space:
        """By its keywords, and by the macros whose definitions are in sight."""
        return self._spaces(function)[0]

    def likely_space(self, function: Function) -> Space:
        """Also by the names of other macros. A lambda without a mark has its function's."""
        space = self._spaces(function)[1]
        outer = self._surroundings.around_lambda(function) if function.is_lambda and not space else None
        return self._spaces(outer)[1] if outer else space

    def space_at(self, token: Token) -> Space:
        """A member's definition without a mark has the space on which its declarations agree."""
        function = self.function_around(token)
        if not function:
            return Space.UNMARKED
        space, named = self.likely_space(function), self.named_function_around(token)
        if space or not named or not qualifier_of(named.name):
            return space
        declared = self._spaces_of_members.get((named.owner, named.full_name), ())
        return next(iter(declared)) if len(declared) == 1 else space

    def may_be_on_device(self, token: Token) -> bool:
        """Also where a macro that is out of sight stands in the function's head, or is the whole of it."""
        if self.space_at(token).reaches_device:
            return True
        function = self.named_function_around(token)
        if function is None or self.likely_space(function):
            return False
        is_macro = (
            function.name.text.isupper() and not function.specifiers and function.owner != function.name.text
        )
        return is_macro or any(len(word) > 1 and word.isupper() for word in marks_of(function))

    @cached_property
    def spaces(self) -> Spaces:
        bodies = bodies_of_marks(self.macros)
        for name, body in self._outside_macros.items():
            bodies.setdefault(name, set()).update(body)
        return Spaces(bodies)

    def _spaces(self, function: Function) -> tuple[Space, Space]:
        if function not in self._spaces_of:
            marks = marks_of(function)
            as_a_macro = self.spaces.known([function.name.text])  # As in `DEFINE_KERNEL(name) {`.
            self._spaces_of[function] = self.spaces.known(marks), self.spaces.likely(marks) | as_a_macro
        return self._spaces_of[function]

    @cached_property
    def _spaces_of_members(self) -> dict[tuple[str, str], set[Space]]:
        spaces: dict[tuple[str, str], set[Space]] = {}
        for each in self.functions:
            if isinstance(each.scope, Class) and not each.body:
                spaces.setdefault((each.scope.name, each.full_name), set()).add(self.likely_space(each))
        return spaces

    @cached_property
    def _macros_with_parameters(self) -> set[str]:
        return {macro.name.text for macro in self.macros if macro.parameters is not None}

    @cached_property
    def _directive_starts(self) -> list[int]:
        return [directive.tokens.start for directive in self.directives]

    @cached_property
    def _outline(self) -> Outline:
        bodies = [Scope("", macro.body, None) for macro in self.macros if len(macro.body) > 3]
        return Outline([Scope("", self.code, None, is_global=True), *bodies])

    @cached_property
    def _surroundings(self) -> Surroundings:
        return Surroundings(self._outline, self.statements)

    @cached_property
    def _functions_by_name(self) -> dict[str, list[Function]]:
        by_name: dict[str, list[Function]] = {}
        for function in self.functions:
            by_name.setdefault(function.full_name, []).append(function)
        return by_name

    @cached_property
    def _functions_by_name_token(self) -> dict[int, Function]:
        return {function.name.index: function for function in self.functions}
