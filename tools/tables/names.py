"""Gives each public name of a family its row."""

import re
from collections import ChainMap

from tables.compare import Comparison, caveat
from tables.family import SHARED, Family
from tables.headers import cuda_declarations, rocm_declarations
from tables.model import Declaration, Type
from tables.naming import Naming
from tables.places import MAPPINGS, GeneratorError
from tables.rows import Row, is_ours, read_rows

STANDARD_TYPES = ("void", "int", "size_t", "uint32_t", "uint64_t")
SIGN_OF_ROCM_7 = "hipLaunchKernelExC"


class NameTable:
    def __init__(self, family: Family) -> None:
        self.family = family
        self.cuda = cuda_declarations(family)
        by_root = rocm_declarations(family)
        self.releases = list(by_root.values())
        # For each release but the oldest, a name that it declares and the older ones do not.
        self.signs = [
            SIGN_OF_ROCM_7 if root == "experimental" else family.rocm.get("newer", "") for root in by_root
        ]
        self.naming = Naming(family.rules, (name for release in self.releases for name in release))
        self.rows: dict[str, Row] = {}
        shared = [MAPPINGS / "names" / f"{name}.tsv" for name in (*SHARED, *family.rocm.get("uses", ()))]
        known = {row.name: row for path in shared if path.exists() for row in read_rows(path)}
        rows = ChainMap(self.rows, known)
        self.comparisons = [Comparison(release, rows, family.types) for release in self.releases]

        names = [name for name, found in self.cuda.items() if family.owns(name, found.file)]
        for name in family.cuda.get("extra", []):
            self.cuda.setdefault(name, Declaration(name, "unknown", ""))
            names.append(name)
        self.tags: dict[str, str] = {}
        # Typedefs lead to the tags behind them, and types must be known before their users are compared.
        for name in sorted(names, key=self._rank):
            row = self._decide(name)
            if extra := family.notes.row(name, "refused"):
                row = row.noting(extra.note, extra.code)
            self.rows[name] = row

    def is_kept(self, row: Row) -> bool:
        """Whether every release has this very name, so that it needs no row."""
        pattern, replacement = self.family.rocm.get("namespace", ("^", ""))
        spelled = re.sub(pattern, replacement, row.name)
        everywhere = all(spelled in release for release in self.releases)
        return everywhere and row.target == spelled and not row.code

    def _rank(self, name: str) -> int:
        found = self.cuda.meaning(name)
        return 2 if found.kind != "type" else 0 if found.is_typedef else 1

    def _decide(self, name: str) -> Row:
        family = self.family
        row = family.refused.row(name, "refused") or family.adapted.row(name, "adapted")
        row = row or family.same.row(name, "same")
        if row:
            self._check_declared(row)
            return row
        if pair := family.pairs.row(name, "same"):
            self._check_declared(pair)
            return self._checked(name, pair.alternatives).noting(pair.note, pair.code)
        if self.cuda[name].kind == "unknown":
            return Row(name, note=f"{family.library} lacks it")
        guesses = [*self.tags.get(name, "").split(), *self.naming.candidates(name)]
        return self._checked(name, list(dict.fromkeys(guesses)))

    def _check_declared(self, row: Row) -> None:
        for first in row.alternatives[:1]:
            is_known = is_ours(first) or first in STANDARD_TYPES
            is_known = is_known or any(first in release for release in self.releases)
            if not is_known and first.isidentifier() and not self.family.rocm.get("unchecked"):
                raise GeneratorError(f"{self.family.path}: {row.name}: ROCm does not declare {first}")

    def _checked(self, name: str, guesses: list[str]) -> Row:
        """The row that renames to the first guess with the same parameters, in each release."""
        cuda = self.cuda.meaning(name)
        choices: list[str] = []
        for side in self.comparisons:
            known = [choice.rpartition("@")[2] for choice in choices if choice]
            choices.append(self._choose(cuda, [*known, *guesses], side))
        if not any(choices):
            return self._refusal(name, guesses)
        best, release = next(pair for pair in zip(choices, self.releases, strict=True) if pair[0])
        equivalent = release.meaning(best.rpartition("@")[2])
        self._pair_tags(cuda, equivalent)
        kind = "adapted" if is_ours(best) else "same"
        return Row(name, "|".join(self._alternatives(choices)), kind, note=caveat(cuda, equivalent))

    def _alternatives(self, choices: list[str]) -> list[str]:
        """A list in which each release takes its own choice."""
        alternatives = []
        for at, choice in enumerate(choices):
            if not choice or choices[at + 1 : at + 2] == [choice]:
                continue
            needed = choice.rpartition("@")[2]
            if any(needed in self.releases[newer] and not choices[newer] for newer in range(at)):
                raise GeneratorError(
                    f"{self.family.path}: {needed} differs in newer ROCm; adapt or refuse it"
                )
            # An older release may declare the same name with other parameters.
            if any(needed in release for release in self.releases[at + 1 :]):
                if not self.signs[at]:
                    raise GeneratorError(
                        f"{self.family.path}: {needed} differs in older ROCm; set [rocm] newer"
                    )
                choice = f"{choice.partition('@')[0]}@{self.signs[at]}"
            alternatives.append(choice)
        return list(dict.fromkeys(alternatives))

    def _choose(self, cuda: Declaration, guesses: list[str], side: Comparison) -> str:
        """The equivalent in one release, or else our adapter if [converted] covers all that differs."""
        equivalents = {guess: side.rocm.meaning(guess) for guess in guesses if guess in side.rocm}
        for guess, equivalent in equivalents.items():
            if not side.difference(cuda, equivalent):
                return guess
        lenient = Comparison(side.rocm, side.rows, self.family.types | self.family.converted)
        for guess, equivalent in equivalents.items():
            if not lenient.difference(cuda, equivalent):
                pattern, replacement = self.family.rocm["adapter"]
                return f"{re.sub(pattern, replacement, guess)}@{guess}"
        return ""

    def _refusal(self, name: str, guesses: list[str]) -> Row:
        cuda, side = self.cuda.meaning(name), self.comparisons[0]
        for guess in guesses:
            if guess in side.rocm:
                reason = side.difference(cuda, side.rocm.meaning(guess))
                code = "other-parameters" if cuda.kind == "function" else ""
                return Row(name, code=code, note=f"{guess} differs: {reason}")
        return Row(name, note=f"{self.family.library} lacks it")

    def _pair_tags(self, cuda: Declaration, equivalent: Declaration) -> None:
        """cudaStream_t is hipStream_t, so the tag behind it, CUstream_st, is ihipStream_t."""
        if cuda.kind == "type" and cuda.type and equivalent.type:
            ours: Type = cuda.type.canonical()
            theirs: Type = equivalent.type.canonical()
            if ours.kind == theirs.kind == "pointer":
                ours, theirs = ours.parts[0], theirs.parts[0]
            if ours.kind == theirs.kind and ours.kind in ("record", "enum"):
                self.tags.setdefault(ours.name, theirs.name)
