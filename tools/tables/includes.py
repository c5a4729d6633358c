"""Gives each header of a family its row."""

from tables.family import Family
from tables.headers import cuda_headers, rocm_has
from tables.places import ROOTS
from tables.rows import Row


def include_rows(family: Family) -> list[Row]:
    return [_row(family, header) for header in cuda_headers(family)]


def _row(family: Family, header: str) -> Row:
    no_twin = Row(header, note=f"{family.library} has no such header")
    row = family.includes.row(header, "same") or no_twin
    if any(target.startswith("hipify/") for target in row.alternatives):
        return row._replace(kind="adapted")
    if row.target in ("", "-"):
        return row
    return (
        row if any(rocm_has(name, root) for name in row.alternatives for root in ROOTS.values()) else no_twin
    )
