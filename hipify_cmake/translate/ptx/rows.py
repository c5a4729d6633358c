"""A row of the table of instructions, and how an instruction's name is matched with it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

HEADER = "hipify/ptx/all.h"


@dataclass(frozen=True)
class _Slot:
    name: str
    choices: list[str]
    is_optional: bool

    @staticmethod
    def parse(text: str) -> _Slot:
        name, _, choices = text.strip("[]").rpartition("=")
        return _Slot(name, choices.split("|"), text.startswith("["))


@dataclass(frozen=True)
class Row:
    """The instruction becomes a call of `function` with its inputs, and its result goes to its first operand.

    `form` lists slots, of which the first takes the opcode. Each modifier fills the first free slot that
    lists it. `t=u32|s32` must be filled, `[round=rn|rz]` has its first choice as its default, and `[sat]`
    is a flag.

    `operands` has a word for each:
      `=`, `={}`, `={4}`, `=|`   a result: one register, a vector, a vector of 4, or `d` with an optional `|p`
      `u32`, `t`, `t{}`, `t{4}`  an input of this type or of a slot's type, or a vector of them
      `t?`, `any`                an optional input; one that keeps the type of its register
      `[shared]`, `[space]`      an address in this state space or in a slot's, which is passed as a pointer
      `=.`, `t.`                 a video instruction's result and input, which may select parts of a word

    In `function`, `{t}` is a slot's modifier with a capital, `{sat}` is true or false, and `{count}` is the
    length of the result. Its names are those of the namespace hipify::ptx, which `header` declares.
    """

    form: str
    operands: str
    function: str
    header: str = HEADER
    # Its masks or lane numbers cannot describe a wavefront of 64 lanes.
    needs_32_lanes: bool = False
    # How it differs from NVIDIA's, which a warning tells.
    caveat: str = ""

    @cached_property
    def _slots(self) -> list[_Slot]:
        return [_Slot.parse(text) for text in self.form.split()]

    @property
    def opcodes(self) -> list[str]:
        return _Slot.parse(self.form.partition(" ")[0]).choices

    def match(self, name: str) -> dict[str, str] | None:
        """What the slots hold, if an instruction with this name and these modifiers fits."""
        free, values = self._slots.copy(), {}
        for modifier in re.sub(r"shared::cta\b", "shared", name).split("."):
            slot = next((slot for slot in free if modifier in slot.choices), None)
            if not slot:
                return None
            free.remove(slot)
            values[slot.name or modifier] = modifier.capitalize() if slot.name else "true"
        for slot in free:
            if not slot.is_optional:
                return None
            values[slot.name or slot.choices[0]] = slot.choices[0].capitalize() if slot.name else "false"
        return values
