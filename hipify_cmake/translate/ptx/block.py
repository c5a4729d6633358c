"""The C++ for one text of PTX: its registers, labels and instructions."""

import re
from collections.abc import Iterator

from .calls import call_for
from .expansion import Text
from .operands import Operands, Register, Scope
from .parser import LABEL, NAME, Instruction, instructions
from .refusal import RefusalError
from .table import REGISTER_CAVEATS

_DECLARATION = re.compile(
    r"\.reg(?:\.v(?P<length>[24]))?\.(?P<type>pred|[bus](?:8|16|32|64)|b128|f(?:16|16x2|32|64))"
)
_DECLARED = re.compile(rf"(?P<name>{NAME})\s*(?:<\s*(?P<count>\d{{1,4}})\s*>)?")


class Block:
    """`scopes` are what earlier statements have left open. `numbers` keep the file's registers apart."""

    def __init__(
        self,
        text: Text,
        variables: list[str],
        scopes: list[Scope],
        numbers: Iterator[int],
        has_32_lanes: bool,
    ) -> None:
        self.scopes = [scope.copy() for scope in scopes]
        self.registers: list[Register] = []
        self.headers: set[str] = set()
        self.caveats: dict[str, int] = {}
        self.refusals: list[RefusalError] = []
        self.reads_memory = False
        self._numbers, self._has_32_lanes = numbers, has_32_lanes
        self._operands = Operands(variables, self.scopes, has_32_lanes)
        self._lines: list[str] = []
        parsed = list(instructions(text))
        self.is_empty = not parsed
        self._labels = {
            each.operands[0]: self._variable(each.operands[0]) for each in parsed if each.name == LABEL
        }
        for instruction in parsed:
            try:
                self._add(instruction)
            except RefusalError as refusal:
                self.refusals.append(RefusalError(refusal.reason, instruction.offset, instruction.name))
        for register in self._operands.used.difference(self.registers):
            register.outlives_statement = True

    @property
    def code(self) -> str:
        """It is known only once the later statements are read."""
        if self.refusals:
            return refused(self.refusals[0].message)
        labels = [f"__label__ {label};" for label in self._labels.values()]
        own = [register.declaration for register in self.registers if not register.outlives_statement]
        return " ".join(["{", *labels, *own, *self._lines, "}"])

    def _add(self, instruction: Instruction) -> None:
        name, operands = instruction.name, instruction.operands
        if name == "{":
            self.scopes.append({})
        elif name == "}":
            del self.scopes[max(1, len(self.scopes) - 1) :]
        elif name == LABEL:
            self._lines.append(f"{self._labels[operands[0]]}:;")
        elif declaration := _DECLARATION.fullmatch(name):
            for operand in operands:
                self._declare(operand, declaration["type"].capitalize(), int(declaration["length"] or 0))
        elif name != ".pragma":
            code = self._jump(operands) if name in ("bra", "bra.uni") else self._call(instruction)
            guard = self._operands.read(instruction.guard, "Pred") if instruction.guard else ""
            self._lines.append(f"if ({guard}) {{ {code} }}" if guard else code)

    def _declare(self, operand: str, type_name: str, length: int) -> None:
        declared = _DECLARED.fullmatch(operand)
        if not declared:
            raise RefusalError(f"{operand} is no name for a register")
        for suffix in range(int(declared["count"])) if declared["count"] else [""]:
            name = f"{declared['name']}{suffix}"
            parts = [f"{name}.{axis}" for axis in "xyzw"[:length]] or [name]
            registers = [Register(self._variable(part), type_name) for part in parts]
            self.registers += registers
            self.scopes[-1] |= {part: [each] for part, each in zip(parts, registers, strict=True)}
            self.scopes[-1][name] = registers

    def _variable(self, name: str) -> str:
        return "_".join(["hipify", *re.findall("[A-Za-z0-9]+", name), f"v{next(self._numbers)}"])

    def _jump(self, operands: list[str]) -> str:
        if len(operands) != 1 or operands[0] not in self._labels:
            raise RefusalError("its label must stand in the same statement")
        return f"goto {self._labels[operands[0]]};"

    def _call(self, instruction: Instruction) -> str:
        row, code = call_for(instruction, self._operands)
        if row.needs_32_lanes and not self._has_32_lanes:
            raise RefusalError("it is made for 32 lanes, and needs WARP_SIZE 32")
        self.headers.add(row.header)
        self.reads_memory |= row.operands.startswith("=") and "[" in row.operands
        if row.caveat:
            self.caveats.setdefault(f"{instruction.name}: {row.caveat}", instruction.offset)
        for name in self._operands.special & REGISTER_CAVEATS.keys():
            self.caveats.setdefault(f"{name}: {REGISTER_CAVEATS[name]}", instruction.offset)
        return code


def refused(reason: str) -> str:
    """Stops the compiler only where it makes code of it. An unused function does not concern nvcc either."""
    plain = re.sub(r"[^\w .,:()%]", "", reason, flags=re.ASCII)
    return f'{{ HIPIFY_PTX_REFUSED("{plain}"); }}'
