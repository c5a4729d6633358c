"""Finds an instruction's row, and writes its call."""

import re

from .operands import NAMESPACE, Operands, qualified
from .parser import Instruction
from .refusal import RefusalError
from .rows import Row
from .table import rows_of

_KIND = re.compile(r"(?P<type>=|\w+)(?:(?P<vector>\{(?P<count>\d*)\})|(?P<mark>[|.?]))?")
_RESULT = "hipify_result"


def call_for(instruction: Instruction, operands: Operands) -> tuple[Row, str]:
    # The policy of a cache hint comes last, and means nothing to an AMD GPU.
    given = instruction.operands[:-1] if ".L2::cache_hint" in instruction.name else instruction.operands
    is_known = False
    for row in rows_of(instruction.name.partition(".")[0]):
        if (slots := row.match(instruction.name)) is not None:
            is_known, kinds = True, row.operands.split()
            is_complete = len(given) <= len(kinds) and all(kind[-1] == "?" for kind in kinds[len(given) :])
            pairs = list(zip(kinds, given, strict=False))
            if is_complete and all(_fits(kind, operand, operands) for kind, operand in pairs):
                return row, _call(row, slots, pairs, operands)
    raise RefusalError("it has no translation" + " with these operands" * is_known)


def _fits(kind: str, operand: str, operands: Operands) -> bool:
    parts = _KIND.fullmatch(kind)
    is_address = operand.startswith("[") and operand.endswith("]")
    if not parts or is_address:
        return not parts and is_address
    count = len(operands.elements(operand))
    return count == int(parts["count"] or count or 1) if parts["vector"] else count == 1


def _call(row: Row, slots: dict[str, str], pairs: list[tuple[str, str]], operands: Operands) -> str:
    kind, result = pairs[0] if row.operands.startswith("=") else ("", "")
    arguments = [_argument(*pair, slots, operands) for pair in pairs[bool(kind) :]]
    if kind == "=.":
        result, selector = operands.selection(result)
        arguments.insert(0, selector)
    targets = operands.elements(result)
    call = f"{qualified(row.function.format(count=len(targets), **slots))}({', '.join(arguments)})"
    if not kind:
        return f"{call};"
    if kind == "=|":
        places = zip(map(str.strip, result.split("|")), (".first", ".second"), strict=False)
    elif kind.startswith("={"):
        places = zip(targets, [f"[{index}]" for index in range(len(targets))], strict=True)
    else:
        return operands.write(targets[0], call)
    writes = " ".join(operands.write(target, _RESULT + part) for target, part in places)
    return f"{{ auto {_RESULT} = {call}; {writes} }}"


def _argument(kind: str, operand: str, slots: dict[str, str], operands: Operands) -> str:
    def named(word: str) -> str:
        return word.capitalize() if slots.get(word, "true") in ("true", "false") else slots[word]

    parts = _KIND.fullmatch(kind)
    if not parts:
        return operands.address(operand, named(kind[1:-1]))
    if parts["type"] == "any":
        return operands.value(operand)
    type_name = named(parts["type"])
    if parts["mark"] == ".":
        word, selector = operands.selection(operand)
        return f"{NAMESPACE}selected({operands.read(word, type_name)}, {selector})"
    values = [operands.read(element, type_name) for element in operands.elements(operand)]
    if not parts["vector"]:
        return values[0]
    return qualified(f"Vector<{type_name}, {len(values)}>") + "{{" + ", ".join(values) + "}}"
