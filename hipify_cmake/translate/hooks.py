"""A user's Python file that rewrites text before or after the names are translated."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from types import ModuleType

from ..errors import UserError
from .our_names import OurNames

_STAGES = ("before", "after")


class Hook:
    def __init__(self, path: str, code: bytes, neighbours: Collection[str] = ()) -> None:
        """Run the file's text. It is not imported, so no bytecode is written beside the user's sources."""
        self.path, self._code, self._files = path, code.decode("latin-1"), {path, *neighbours}
        self._folder = os.path.dirname(os.path.realpath(path))
        self._imported: dict[str, ModuleType] = {}
        self._module = ModuleType(f"hipify_hook_{len(sys.modules)}")
        self._module.__file__ = path
        sys.modules[self._module.__name__] = self._module  # Dataclasses look their module up.
        try:
            with self._as_a_script():
                exec(compile(code, path, "exec", dont_inherit=True), vars(self._module))
        except (Exception, SystemExit) as error:
            raise UserError(f"{self._describe(error)}\nThe hook could not be loaded. Correct it.") from None
        if not any(callable(getattr(self._module, stage, None)) for stage in _STAGES):
            raise UserError(
                f"{path}: this hook does nothing. Define before(text, path) or after(text, path)."
            )

    def call(self, stage: str, data: bytes, path: str, ours: OurNames | None = None) -> bytes:
        function = getattr(self._module, stage, None)
        if function is None:
            return data
        given = data.decode("utf-8", "surrogateescape")
        try:
            with self._as_a_script():
                text = function(given, path)
            if isinstance(text, str):
                text = ours.restore(given, text, self._code) if ours else text
                return text.encode("utf-8", "surrogateescape")
        except (Exception, SystemExit) as error:
            raise UserError(
                f"{self._describe(error)}\nThe hook's {stage}() was working on {path}. "
                "Correct the hook, or exclude that file."
            ) from None
        line = getattr(getattr(function, "__code__", None), "co_firstlineno", 1)
        raise UserError(
            f"{self.path}:{line}: {stage}() returned {type(text).__name__} for {path}. "
            "It must return the text, also where it changes nothing."
        )

    @contextmanager
    def _as_a_script(self) -> Iterator[None]:
        """Only this hook sees the modules beside it: another may have its own of the same names."""
        known, wrote_bytecode = set(sys.modules), sys.dont_write_bytecode
        sys.path.insert(0, self._folder)
        sys.modules.update({name: module for name, module in self._imported.items() if name not in known})
        sys.dont_write_bytecode = True
        try:
            yield
        finally:
            for name in list(filter(self._is_neighbour, sys.modules.keys() - known)):
                self._imported[name] = sys.modules.pop(name)
            sys.dont_write_bytecode = wrote_bytecode
            if self._folder in sys.path:
                sys.path.remove(self._folder)

    def _is_neighbour(self, name: str) -> bool:
        package = name.partition(".")[0]
        spec, place = getattr(sys.modules.get(package), "__spec__", None), os.path.join(self._folder, package)
        return spec is not None and (
            spec.origin == f"{place}.py" or place in (spec.submodule_search_locations or ())
        )

    def _describe(self, error: BaseException) -> str:
        """The error, at the last line that it passed in the hook or in a module beside it."""
        place, frame = f"{self.path}:1", error.__traceback__
        while frame:
            if (file := frame.tb_frame.f_code.co_filename) in self._files:
                place = f"{file}:{frame.tb_lineno}"
            frame = frame.tb_next
        if isinstance(error, SyntaxError) and error.filename in self._files:
            place = f"{error.filename}:{error.lineno or 1}"
        return f"{place}: {type(error).__name__}: {error}"
