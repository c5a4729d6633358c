"""What `explain` says of a code or a name. The page of codes is made of the same words."""

from __future__ import annotations

from ..errors import UserError, suggest
from ..mappings import unsupported
from ..mappings.table import DROP, Row, Table
from ..toolchain.libraries import LIBRARIES, RUNTIME
from ..toolchain.rocm import Rocm
from ..translate import macros
from ..translate.codes import all_codes
from ..translate.codes.code import Code
from ..translate.registry import scanned_names

# A heading, then labelled facts.
Explanation = tuple[str, list[tuple[str, str]]]

_VARIANTS = {
    "": ("hipblas", "32"),
    "with BLAS rocblas": ("rocblas", "32"),
    "with WARP_SIZE NATIVE": ("hipblas", "native"),
    "with PROFILE torch, where PyTorch keeps CUDA's names": ("hipblas", "32", "v2"),
    "with PROFILE torch, where PyTorch has MasqueradingAsCUDA": ("hipblas", "32", "v1"),
}
_KINDS = {"same": "a plain rename", "adapted": "supplied by hipify-cmake's own headers"}


def explain_code(code: Code) -> Explanation:
    stops = "; it fails the build until it is silenced" if code.wrong_answer else ""
    facts = [("Severity", code.severity + stops), ("Cause", code.explanation), ("Remedy", code.help)]
    return f"{code.name}: {code.title}", facts


def explain(subject: str, rocm: Rocm) -> list[Explanation]:
    if code := all_codes().get(subject.strip("[]").lower()):
        return [explain_code(code)]
    name = subject.strip('<>"').removesuffix("()").encode(errors="replace")
    tables = {label: Table(variants, rocm) for label, variants in _VARIANTS.items()}
    explanations: list[Explanation] = []
    for label, table in tables.items():
        facts = _facts(name, table)
        if facts and all(facts != known for _, known in explanations):
            explanations.append((f"{subject} {label}".strip(), facts))
    if explanations:
        return explanations
    if rocm.include_dirs and rocm.declares(name, "hip"):
        return [(subject, [("Equivalent", "ROCm declares this name itself, so it stays")])]
    known = [key.decode() for key in (*tables[""].names.keys(), *tables[""].includes.keys())]
    hint = suggest(subject, [*all_codes(), *known], otherwise="Translation leaves such a name as it is.")
    raise UserError(f"'{subject}' is neither the code of a finding nor a name in the tables. {hint}")


def _facts(name: bytes, table: Table) -> list[tuple[str, str]]:
    if name in macros.EMULATED:
        meaning = "It is defined where nvcc defines NVIDIA's macro, in translated files only."
        setting = "HIPIFY_CUDA_ARCH" if name == b"__CUDA_ARCH__" else "HIPIFY_CUDA_VERSION"
        value = f" {setting} sets its value." * (name in macros.NUMBERS)
        return [("Equivalent", macros.EMULATED[name].decode()), ("Caveat", meaning + value)]
    if row := table.includes.get(name):
        return _facts_of_row(row, table.choose_header(row))
    if row := table.row(name) or table.row(name + b"::"):
        return _facts_of_row(row, table.choose(row))
    if name.startswith(b"cub::") and (row := table.row(b"cub::")):
        return _facts_of_row(row, b"hip" + name)
    if library := unsupported.library_of_name(name) or unsupported.library_of_header(name):
        return [("Equivalent", "none"), ("Library", library.title), ("Reason", library.advice)]
    if name in scanned_names():
        return [
            ("Equivalent", "it depends on the code around it; `hipify-cmake diff` and `check` show each use")
        ]
    return []


def _facts_of_row(row: Row, target: bytes | None) -> list[tuple[str, str]]:
    if target == DROP:
        equivalent = "none is needed; the include is dropped"
    elif target:
        equivalent = f"{target.decode().removesuffix('::')} ({_KINDS.get(row.kind, row.kind)})"
    else:
        equivalent = f"{row.targets[0].decode()}, which the installed ROCm lacks" if row.targets else "none"
    library = LIBRARIES.get(row.library, RUNTIME)
    facts = [("Equivalent", equivalent), ("Library", f"{library.title} ({library.debian}, {library.amd})")]
    if row.note:
        facts.append(("Caveat" if row.targets else "Reason", row.note))
    if code := row.code or ("" if row.targets else "no-twin"):
        facts += [("Finding", code), ("Remedy", all_codes()[code].help)]
    return facts
