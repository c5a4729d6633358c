"""Joins the registries of rewrites and checks. A handler's module is imported when it is first needed."""

from __future__ import annotations

from . import checks, rewrites, torch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .settings import Settings
    from .source import Source

    TextHandler = tuple[tuple[bytes, ...], str]

NAME_HANDLERS: dict[bytes, list[str]] = {}
for _package in (checks, rewrites, torch):
    for _name, _handler in _package.ON_NAME.items():
        NAME_HANDLERS.setdefault(_name, []).append(f"{_package.__name__}.{_handler}")

_loaded: dict[str, Callable[..., bool | None]] = {}


def load(handler: str) -> Callable[..., bool | None]:
    if handler not in _loaded:
        module, _, function = handler.partition(":")
        _loaded[handler] = getattr(__import__(module, fromlist=[function]), function)
    return _loaded[handler]


def text_handlers(settings: Settings) -> list[TextHandler]:
    """Each needle costs a pass over every file, so a handler that cannot apply is left out."""
    registries = [(checks, checks.ON_TEXT), (rewrites, rewrites.ON_TEXT)]
    if settings.warp_size == "native":
        registries.append((checks, checks.ON_TEXT_UNDER_NATIVE_WARPS))
    if settings.profile == "torch":
        registries.append((torch, torch.ON_TEXT))
    return [
        (needles, f"{package.__name__}.{handler}")
        for package, registry in registries
        for needles, handler in registry
    ]


def run_text_handlers(source: Source, handlers: list[TextHandler]) -> None:
    data, tokens = source.data, source.tokens
    # What is known already needs no pass. The last needle stands for any byte beyond ASCII.
    known = {
        b"#ifdef __HIP__": source.branches.hip_only,
        b"<<<": tokens.launches,
        b"##": tokens.has_pasting,
        b'"': tokens.strings,
        b"\x80": not data.isascii(),
    }
    for needles, handler in handlers:
        for needle in needles:
            if known.get(needle) or (needle not in known and needle in data):
                load(handler)(source)
                break
