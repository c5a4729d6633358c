"""Joins the registries of rewrites and checks. A handler's module is imported when it is first needed."""

from __future__ import annotations

from . import checks, rewrites, torch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NAME_HANDLERS: dict[bytes, list[str]] = {}
TEXT_HANDLERS: list[tuple[tuple[bytes, ...], str]] = []
for _package in (checks, rewrites, torch):
    for _name, _handler in _package.ON_NAME.items():
        NAME_HANDLERS.setdefault(_name, []).append(f"{_package.__name__}.{_handler}")
    TEXT_HANDLERS += [(needles, f"{_package.__name__}.{handler}") for needles, handler in _package.ON_TEXT]

_loaded: dict[str, Callable[..., bool | None]] = {}


def load(handler: str) -> Callable[..., bool | None]:
    if handler not in _loaded:
        module, _, function = handler.partition(":")
        _loaded[handler] = getattr(__import__(module, fromlist=[function]), function)
    return _loaded[handler]
