"""The C++ for an instruction's operands: registers, constants, vectors and addresses."""

import re
from dataclasses import dataclass

from .expansion import ARGUMENT
from .parser import NAME, split
from .refusal import RefusalError
from .table import MASK_REGISTERS, SPECIAL_REGISTERS

NAMESPACE = "::hipify::ptx::"
SINK = "_"
_PIECE = re.compile(
    r"0[fF](?P<single>[\da-fA-F]{8})|0[dD](?P<double>[\da-fA-F]{16})"
    r"|(?P<real>(?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+)"
    rf"|(?P<integer>0[xX][\da-fA-F]+|0[bB][01]+|0[0-7]*|[1-9]\d{{0,19}})U?|(?P<name>(?:{NAME})(?:\.[xyzw])?)"
    r"|(?P<operator><<|>>|[<>=!]=|&&|\|\||[-+*/%&|^~!<>?:()])|\S"
)
_SELECTION = re.compile(r"(?P<minus>-?)(?P<word>.*?)(?:\.(?P<size>[bh])(?P<digits>[0-7]{1,4}))?", re.DOTALL)


@dataclass(eq=False)
class Register:
    """One that `.reg` declares."""

    variable: str
    type: str
    # A later statement uses it.
    outlives_statement: bool = False

    @property
    def declaration(self) -> str:
        return f"HIPIFY_PTX_REGISTER({self.type}, {self.variable})"


# By the name of a scalar or of a vector.
Scope = dict[str, list[Register]]


def qualified(function: str) -> str:
    return re.sub(r"(?<![\w:])(?!true\b|false\b)(?=[A-Za-z])", NAMESPACE, function)


class Operands:
    """`variables` stand for `%0`, `%1` and so on. `scopes` end with the innermost."""

    def __init__(self, variables: list[str], scopes: list[Scope], has_32_lanes: bool) -> None:
        self._variables, self._scopes, self._has_32_lanes = variables, scopes, has_32_lanes
        self.used: set[Register] = set()
        self.special: set[str] = set()

    def elements(self, operand: str) -> list[str]:
        """A scalar is its only element."""
        if operand.startswith("{") and operand.endswith("}"):
            return split(operand[1:-1])
        count = len(self._declared(operand))
        return [f"{operand}.{axis}" for axis in "xyzw"[:count]] if count > 1 else [operand]

    def read(self, operand: str, type_name: str) -> str:
        return f"{NAMESPACE}read<{NAMESPACE}{type_name}>({self.value(operand)})"

    def write(self, operand: str, value: str) -> str:
        return (
            f"(void){value};" if operand == SINK else f"{NAMESPACE}write({self._variable(operand)}, {value});"
        )

    def address(self, operand: str, space: str) -> str:
        return f"{qualified(f'pointer<Space::{space}>')}({self.value(operand[1:-1])})"

    def selection(self, operand: str) -> tuple[str, str]:
        """Parts `-%1.b0` into the word and the C++ that describes the rest."""
        found = _SELECTION.fullmatch(operand)
        assert found
        bits, digits = {"b": 8, "h": 16, None: 32}[found["size"]], found["digits"] or ""
        is_negated = bool(found["minus"]) and not found["word"][:1].isdigit()
        fields = f"{bits}, {len(digits)}, 0x{digits or 0}, {str(is_negated).lower()}"
        return found["word"] if is_negated else found["minus"] + found[
            "word"
        ], f"{NAMESPACE}Selector{{{fields}}}"

    def value(self, operand: str) -> str:
        """A register gives its bits as an unsigned number. A constant is signed, or a real number."""
        pieces = list(_PIECE.finditer(operand))
        if not pieces:
            raise RefusalError("an operand is missing")
        return " ".join(self._piece(piece, is_alone=len(pieces) == 1) for piece in pieces)

    def _piece(self, piece: re.Match[str], is_alone: bool) -> str:
        text = piece[piece.lastgroup or 0]
        match piece.lastgroup:
            case "single" | "double":
                return qualified("read<F32>" if piece["single"] else "read<F64>") + f"(0x{text}ull)"
            case "integer":
                number = int(text, 8 if text.isdecimal() and text[0] == "0" else 0) % 2**64
                return f"{number}ll" if number < 2**63 else f"~{2**64 - 1 - number}ll"
            case "name":
                value = self._special(text) or self._variable(text)
                return value if is_alone else f"{qualified('read<S64>')}({value})"
            case "real" | "operator":
                return text
        raise RefusalError(f"the operand {piece.string} cannot be read")

    def _special(self, name: str) -> str | None:
        if name.startswith(ARGUMENT):
            return f"{NAMESPACE}input<true>({name.removeprefix(ARGUMENT)})"
        if name not in SPECIAL_REGISTERS or self._declared(name):
            return None
        if name in MASK_REGISTERS and not self._has_32_lanes:
            raise RefusalError(f"{name} has 32 bits, and needs WARP_SIZE 32")
        self.special.add(name)
        return qualified(
            SPECIAL_REGISTERS[name].format(warp="Warp32" if self._has_32_lanes else "WarpNative")
        )

    def _variable(self, name: str) -> str:
        if re.fullmatch(r"%\d{1,9}", name):
            if int(name[1:]) >= len(self._variables):
                raise RefusalError(f"the statement has no operand {name}")
            return self._variables[int(name[1:])]
        registers = self._declared(name)
        if len(registers) != 1:
            raise RefusalError(
                f"{name} is no register of this function, and no special one that is translated"
            )
        self.used.add(registers[0])
        return registers[0].variable

    def _declared(self, name: str) -> list[Register]:
        return next((scope[name] for scope in reversed(self._scopes) if name in scope), [])
