"""The kinds of finding. Every `Code` at the top level of a module here is one."""

from __future__ import annotations

from .code import Code

_by_name: dict[str, Code] = {}


def all_codes() -> dict[str, Code]:
    if not _by_name:
        import os

        for file in sorted(os.listdir(os.path.dirname(__file__))):
            if file.endswith(".py") and not file.startswith("_"):
                members = vars(__import__(f"{__name__}.{file[:-3]}", fromlist=["*"])).values()
                _by_name.update((code.name, code) for code in members if isinstance(code, Code))
    return _by_name
