"""Decides whether a ROCm declaration can stand in for a CUDA one."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tables.model import Declaration, Declarations, Signature, Type
from tables.rows import Row, is_ours

INTEGER_BYTES = {"bool": 1, "char": 1, "short": 2, "int": 4, "long": 8, "long long": 8}


class Comparison:
    """Compares with one ROCm release, after renaming CUDA's types through `rows`."""

    def __init__(self, rocm: Declarations, rows: Mapping[str, Row], equivalents: Mapping[str, list[str]]):
        self.rocm = rocm
        self.rows = rows
        self.equivalents = equivalents

    def difference(self, cuda: Declaration, equivalent: Declaration) -> str:
        """Why `equivalent` cannot stand in for `cuda`, or nothing."""
        if cuda.kind == "function" and equivalent.kind == "function":
            if not cuda.signatures or not equivalent.signatures:
                return ""
            reasons = [self._signatures(cuda.signatures[0], other) for other in equivalent.signatures]
            return reasons[0] if all(reasons) else ""
        if cuda.kind == equivalent.kind == "enumerator" and cuda.type and equivalent.type:
            enum = self.renamed(cuda.type)
            return (
                f"it belongs to {equivalent.type}" if enum.kind == "enum" and enum != equivalent.type else ""
            )
        if cuda.kind == equivalent.kind == "type" and cuda.type and equivalent.type:
            # Handles may be integers on one side, and hipBLAS's and hipSPARSE's are void pointers.
            shapes = {cuda.type.canonical().kind, equivalent.type.canonical().kind}
            return (
                f"it is {equivalent.type.canonical()}" if len(shapes) > 1 and "builtin" not in shapes else ""
            )
        constants = {"enumerator", "variable"}
        if (
            cuda.kind == equivalent.kind
            or "macro" in (cuda.kind, equivalent.kind)
            or {cuda.kind, equivalent.kind} == constants
        ):
            return ""
        return f"it is a {equivalent.kind}"

    def renamed(self, cuda: Type) -> Type:
        """The canonical type that a CUDA type is after translation."""
        row = self.rows.get(cuda.name)
        for alternative in row.target.split("|") if row else ():
            target, _, condition = alternative.partition("@")
            if condition and condition not in self.rocm and not is_ours(target):
                continue
            if is_ours(target):
                return Type("ours", target, cuda.const)
            if equivalent := self._rocm_type(target):
                return equivalent.qualified(cuda.const or equivalent.const)
        if cuda.kind == "typedef":
            meaning = self.renamed(cuda.parts[0])
            return meaning.qualified(cuda.const or meaning.const)
        if cuda.kind in ("enum", "record"):
            kept = self._rocm_type(cuda.name)
            return kept.qualified(cuda.const) if kept else replace(cuda, kind="unmapped")
        return replace(cuda, parts=tuple(map(self.renamed, cuda.parts)))

    def _rocm_type(self, name: str) -> Type | None:
        if name in INTEGER_BYTES:
            return Type("builtin", name)
        equivalent = self.rocm.meaning(name) if name in self.rocm else None
        return (
            equivalent.type.canonical()
            if equivalent and equivalent.kind == "type" and equivalent.type
            else None
        )

    def _signatures(self, cuda: Signature, equivalent: Signature) -> str:
        if not equivalent.required <= len(cuda.parameters) <= len(equivalent.parameters):
            return f"it takes {len(equivalent.parameters)} arguments, not {len(cuda.parameters)}"
        pairs = zip(cuda.parameters, equivalent.parameters, strict=False)
        for position, (given, taken) in enumerate(pairs, 1):
            if not self._is_equivalent(given, taken) and not _converts(
                self.renamed(given), taken.canonical()
            ):
                return f"argument {position} is {taken}, not {given}"
        if not _converts(equivalent.result.canonical(), self.renamed(cuda.result)):
            return f"it returns {equivalent.result}, not {cuda.result}"
        return _other_order(cuda, equivalent)

    def _is_equivalent(self, given: Type, taken: Type) -> bool:
        return str(taken) in self.equivalents.get(str(given), ())


def _converts(given: Type, taken: Type) -> bool:
    """Whether C++ converts silently and without loss."""
    given, taken = given.qualified(False), taken.qualified(False)
    if given.kind == "reference" and given.parts[0].const:
        given = given.parts[0].qualified(False)
    if taken.kind == "reference" and taken.parts[0].const:
        taken = taken.parts[0].qualified(False)
    if given.kind == taken.kind == "pointer":
        pointee, wanted = given.parts[0], taken.parts[0]
        if wanted.name == "void" and pointee.kind != "function":
            return wanted.const or not pointee.const
        return _gains_const(pointee, wanted)
    if size := _integer_bytes(taken):
        return 0 < (4 if given.kind == "enum" else _integer_bytes(given)) <= size
    return given == taken or (given.name, taken.name) == ("float", "double")


def _gains_const(given: Type, taken: Type) -> bool:
    if given.const and not taken.const:
        return False
    if given.kind == taken.kind == "pointer" and taken.const:
        return _gains_const(given.parts[0], taken.parts[0])
    return given.qualified(False) == taken.qualified(False)


def _integer_bytes(given: Type) -> int:
    return INTEGER_BYTES.get(re.sub(r"(un)?signed ", "", given.name), 0) if given.kind == "builtin" else 0


def _other_order(cuda: Signature, equivalent: Signature) -> str:
    """Types cannot tell when two arguments of one type have changed places; their names can."""
    ours, theirs = ([name.lower().replace("_", "") for name in side.names] for side in (cuda, equivalent))
    for position, name in enumerate(ours):
        if name and name != theirs[position] and name in theirs and theirs[position] in ours:
            return f"argument {position + 1} is {equivalent.names[position]}, not {cuda.names[position]}"
    return ""


def caveat(cuda: Declaration, equivalent: Declaration) -> str:
    """What differs although the equivalent can stand in: a constant's value, or a structure's fields."""
    if None not in (cuda.value, equivalent.value) and cuda.value != equivalent.value:
        return f"its value is {equivalent.value}, not {cuda.value}"
    if not equivalent.fields:
        return ""
    ours, theirs = (
        {name: place for place, names in enumerate(side.fields) for name in names.split()}
        for side in (cuda, equivalent)
    )
    public = [name for name in ours if not re.search(r"(?i)reserved|^_|^pad|internal", name)]
    missing = [name for name in public if name not in theirs]
    is_moved = any(ours[name] != theirs[name] for name in public if name not in missing)
    notes = [f"it lacks the fields {', '.join(missing)}"] * bool(missing)
    return "; ".join(notes + ["its fields are in another order"] * (is_moved and not cuda.is_union))
