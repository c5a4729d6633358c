"""`hipify-cmake explain`"""

from __future__ import annotations

from types import SimpleNamespace

from ..report.explanations import explain
from ..report.terminal import print_facts
from ..toolchain.rocm import Rocm, find_root


def run(options: SimpleNamespace) -> int:
    root = find_root()
    print_facts(explain(options.subject, Rocm([f"{root}/include"] if root else [])))
    return 0
