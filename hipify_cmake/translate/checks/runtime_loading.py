"""Finds calls that compile or load device code at run time."""

from ..codes.features import RUNTIME_SOURCE
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token

_LOADS = "needs an AMD code object there, not PTX or a cubin"
_WHAT_IT_DOES = {
    "nvrtcCreateProgram": "compiles source that is not translated",
    **dict.fromkeys(("cuModuleLoad", "cuModuleLoadData", "cuModuleLoadDataEx"), _LOADS),
}


@on_name(*_WHAT_IT_DOES)
def runtime_loading(file: File, name: Token) -> Outcomes:
    if name.next.text == "(":
        yield Finding(RUNTIME_SOURCE, name, f"{name.text} {_WHAT_IT_DOES[name.text]}")
