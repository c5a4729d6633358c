"""Rewrites a file's `asm` statements in place. Operands and strings stay on their lines.

    asm("add.u32 %0, %1, 1;" : "=r"(sum) : "r"(x));
    HIPIFY_PTX((void)"add.u32 %0, %1, 1;" HIPIFY_PTX_OUTPUT(0, "=r")(sum) HIPIFY_PTX_INPUT(1, "r")(x); {...});

Where macros or directives decide the text, each possible text is translated, and the compiler chooses.
"""

import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..codes.features import INLINE_PTX
from ..codes.names import CAVEAT
from ..edits import prefix, remove, replace, suffix, wrap
from ..facts import HEADER, Fact
from ..file import File
from ..registry import Finding, Outcomes
from ..syntax import Piece
from . import rows
from .block import Block, refused
from .expansion import ARGUMENT, ARGUMENTS_ELSEWHERE, Macros, Text
from .operands import NAMESPACE, Scope
from .recognition import is_for_amd, looks_like_ptx
from .refusal import RefusalError
from .statement import Operand, Statement, statements

_CHOICE = "hipify_choice"
_BARRIER = "HIPIFY_PTX_BARRIER;"
_UNFORESEEN = "inline PTX: macros give it a text that its own file does not show"


@dataclass(frozen=True)
class _Translation:
    statement: Statement
    operands: list[Operand]
    # By their texts without white space.
    blocks: dict[str, Block]


def rewritten(file: File) -> Outcomes:
    reader, translations = _Reader(file), []
    for statement in statements(file):
        keyword = statement.keyword
        if not file.is_in_device_pass(keyword) or file.is_frozen(keyword):
            continue
        written = " ".join(statement.template.texts)
        is_likely = file.syntax.space_at(keyword).reaches_device or looks_like_ptx(written)
        if is_for_amd(written):
            continue
        try:
            translation = reader.read(statement, is_likely)
        except RefusalError as refusal:
            if is_likely and not _is_blank(written):
                yield Fact(HEADER, rows.HEADER)  # A header may yet tell this file the macro that it lacks.
                yield Finding(INLINE_PTX, _place(refusal.offset or keyword.start), refusal.message)
            continue
        if translation:
            yield from _findings(file, translation)
            translations.append(translation)
    for translation in translations:
        yield from _edits(file, translation)


class _Reader:
    def __init__(self, file: File) -> None:
        self._file, self._macros, self._numbers = file, Macros(file), itertools.count()
        # By the macro or the function, the registers that its statements have declared so far.
        self._scopes: dict[object, list[Scope]] = {}

    def read(self, statement: Statement, is_likely: bool) -> _Translation | None:
        syntax, keyword = self._file.syntax, statement.keyword
        macro = syntax.macro_around(keyword)
        owner = macro.name if macro else syntax.function_around(keyword)
        texts = self._texts(statement)
        if not texts or any(is_for_amd(f'"{text.characters}') for text in texts.values()):
            return None
        operands = statement.operands(self._file)
        for token in (token for operand in operands for token in operand.constraint):
            if not self._macros.is_a_string(token):
                raise RefusalError(f"its operands come from the macro {token.text}", token.start)
        variables = _variables(operands)
        scopes: list[Scope] = self._scopes.get(owner, [{}])
        has_32_lanes = self._file.settings.warp_size == "32"
        blocks = {
            key: Block(text, variables, scopes, self._numbers, has_32_lanes) for key, text in texts.items()
        }
        has_arguments = any(ARGUMENT in key for key in blocks)
        if has_arguments and (len(blocks) > 1 or any(block.refusals for block in blocks.values())):
            raise RefusalError(ARGUMENTS_ELSEWHERE)
        if all(block.is_empty for block in blocks.values()):
            is_ptx = self._names_registers(statement, operands)
        else:
            is_ptx = (
                syntax.space_at(keyword).is_device_only
                or any(looks_like_ptx(f'"{text.characters}') for text in texts.values())
                or any(
                    not block.refusals and (";" in key or len(scopes) > 1) for key, block in blocks.items()
                )
            )
            # What may be a host's assembly stays as it is, for the compiler to judge.
            refusals = [each for block in blocks.values() for each in block.refusals]
            if is_likely and not is_ptx and refusals:
                raise refusals[0]
        if is_ptx and owner:
            self._scopes[owner] = next(reversed(blocks.values())).scopes
        return _Translation(statement, operands, blocks) if is_ptx else None

    def _texts(self, statement: Statement) -> dict[str, Text]:
        texts = (
            text for template in statement.templates(self._file) for text in self._macros.texts(template)
        )
        return {re.sub("[\0- ]", "", text.characters): text for text in texts}

    def _names_registers(self, statement: Statement, operands: list[Operand]) -> bool:
        """An empty statement steers the optimiser. On AMD, "r" would ask for one value for all lanes."""
        letters = {
            operand.constraint.spelling.strip('"=+&') for operand in operands if operand.tied_to is None
        }
        is_on_device = self._file.syntax.space_at(statement.keyword).is_device_only
        is_unlike_a_host = self._file.may_have_device_code and not letters.isdisjoint("hlf")
        return (is_on_device or is_unlike_a_host) and bool(letters) and letters <= set("hrlfd")


def _is_blank(template: str) -> bool:
    return not template.strip('" \t')


def _place(offset: int) -> Piece:
    return Piece(offset, offset, "")


def _variables(operands: list[Operand]) -> list[str]:
    variables = [f"hipify_{number}" + ".bits" * each.is_output for number, each in enumerate(operands)]
    for number, operand in enumerate(operands):
        if operand.tied_to is not None:
            if operand.tied_to >= number:
                raise RefusalError(f"it has no output {operand.tied_to}", operand.constraint.start)
            variables[number] = variables[operand.tied_to]
    return variables


def _findings(file: File, translation: _Translation) -> Iterator[Finding]:
    for block in translation.blocks.values():
        for refusal in block.refusals:
            if file.is_in_device_pass(place := _place(refusal.offset or 0)):
                yield Finding(INLINE_PTX, place, refusal.message)
        for message, offset in block.caveats.items():
            if file.is_first(message, _place(offset)):
                yield Finding(CAVEAT, _place(offset), message)


def _edits(file: File, translation: _Translation) -> Outcomes:
    statement, blocks = translation.statement, translation.blocks
    keyword, opening = statement.keyword, statement.opening
    for header in {rows.HEADER}.union(*(block.headers for block in blocks.values())):
        yield Fact(HEADER, header)
    lasting = " ".join(
        each.declaration for block in blocks.values() for each in block.registers if each.outlives_statement
    )
    function = None if file.syntax.macro_around(keyword) else file.syntax.function_around(keyword)
    if lasting and function:
        yield suffix(function.body, f" {lasting}")
    yield replace(keyword, f"{lasting} HIPIFY_PTX" if lasting and not function else "HIPIFY_PTX")
    yield from remove(
        [*keyword.next.until(opening), *statement.colons, *statement.commas, *statement.clobbers]
    )
    for number, operand in enumerate(translation.operands):
        yield wrap(
            f" HIPIFY_PTX_{'OUTPUT' if operand.is_output else 'INPUT'}({number}, ", operand.constraint, ")"
        )

    if len(blocks) == 1 and (_is_literal(file, statement) or ARGUMENT in next(iter(blocks))):
        yield suffix(opening, "(void)")
        code = next(iter(blocks.values())).code
    else:
        yield suffix(opening, f"constexpr int {_CHOICE} = {NAMESPACE}index_among(")
        texts = ", ".join(json.dumps(text, ensure_ascii=False) for text in blocks)
        yield prefix(f", {{{texts}}})", statement.after_template)
        cases = (f"if ({_CHOICE} == {number}) {block.code}" for number, block in enumerate(blocks.values()))
        code = " else ".join([*cases, refused(_UNFORESEEN)])
    yield prefix(f"; {_around(translation, code)}", opening.partner)


def _is_literal(file: File, statement: Statement) -> bool:
    has_directives = file.syntax.directives_between(statement.opening, statement.after_template)
    return not has_directives and all(token.is_string for token in statement.template)


def _around(translation: _Translation, code: str) -> str:
    statement, operands = translation.statement, list(enumerate(translation.operands))
    # A volatile statement loads anew each time, as in a loop that waits.
    reloads = statement.is_volatile and any(block.reads_memory for block in translation.blocks.values())
    ties = [f"hipify_{each.tied_to}.bits = hipify_{n};" for n, each in operands if each.tied_to is not None]
    before, after = (
        [_BARRIER] * (reloads or statement.clobbers_memory),
        [_BARRIER] * statement.clobbers_memory,
    )
    stores = [f"hipify_{number}.store();" for number, each in operands if each.is_output]
    return " ".join([*ties, *before, code, *after, *stores])
