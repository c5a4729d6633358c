"""`hipify-cmake cmake-dir`"""

from __future__ import annotations

import os
from types import SimpleNamespace


def module_folder() -> str:
    """A wheel has the module inside the package, a checkout beside it."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    inside = os.path.join(package, "cmake")
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(package), "cmake")


def run(_: SimpleNamespace) -> int:
    print(module_folder())
    return 0
