"""What a header declares, in a form that is the same for CUDA and ROCm."""

from __future__ import annotations

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Type:
    """`kind` is builtin, enum, record, typedef, pointer, reference, array or function."""

    kind: str
    name: str = ""
    const: bool = False
    # A typedef's meaning, a pointee, an element, or a function's result and parameters.
    parts: tuple[Type, ...] = ()

    def qualified(self, const: bool) -> Type:
        return replace(self, const=const)

    def canonical(self) -> Type:
        if self.kind == "typedef":
            meaning = self.parts[0].canonical()
            return meaning.qualified(self.const or meaning.const)
        return replace(self, parts=tuple(part.canonical() for part in self.parts))

    def __str__(self) -> str:
        return self._spelled("").strip()

    def _spelled(self, declarator: str) -> str:
        if self.kind in ("pointer", "reference"):
            declarator = ("*" if self.kind == "pointer" else "&") + " const" * self.const + declarator
            bracketed = self.parts[0].kind in ("function", "array")
            return self.parts[0]._spelled(f"({declarator})" if bracketed else declarator)
        if self.kind == "array":
            return self.parts[0]._spelled(f"{declarator}[{self.name}]")
        if self.kind == "function":
            return self.parts[0]._spelled(f"{declarator}({', '.join(map(str, self.parts[1:]))})")
        return "const " * self.const + self.name + declarator


@dataclass(frozen=True)
class Signature:
    result: Type
    parameters: tuple[Type, ...]
    names: tuple[str, ...]
    required: int

    def __str__(self) -> str:
        parameters = zip(self.parameters, self.names, strict=True)
        return f"{self.result} ({', '.join(f'{kind} {name}'.strip() for kind, name in parameters)})"


@dataclass
class Declaration:
    """`kind` is function, type, enumerator, variable or macro."""

    name: str
    kind: str
    file: str
    # Of a function: its overloads that are no templates.
    signatures: list[Signature] = field(default_factory=list)
    is_template: bool = False
    # Of a type: itself. Of an enumerator: its enum.
    type: Type | None = None
    is_typedef: bool = False
    fields: tuple[str, ...] = ()
    is_union: bool = False
    value: int | None = None
    # Of a macro that stands for one other name.
    alias: str = ""

    def __str__(self) -> str:
        facts = [*self.signatures, self.type and self.type.canonical(), self.value, self.alias, *self.fields]
        shown = "; ".join(str(fact) for fact in facts if fact not in (None, ""))
        return f"{self.kind} {self.name} [{self.file}]: {shown}"


class Declarations(dict[str, Declaration]):
    def meaning(self, name: str) -> Declaration:
        """The declaration that a use of `name` reaches, through macros such as cuInit -> cuInit_v2."""
        seen = {name}
        while (alias := self[name].alias) in self and alias not in seen:
            seen.add(name := alias)
        return self[name]
