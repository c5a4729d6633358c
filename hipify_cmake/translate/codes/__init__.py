"""The kinds of finding. Every `Code` at the top level of a module here is one."""

import importlib
import pkgutil
from functools import cache

from .code import Code


@cache
def all_codes() -> dict[str, Code]:
    modules = [importlib.import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    return {code.name: code for module in modules for code in vars(module).values() if isinstance(code, Code)}
