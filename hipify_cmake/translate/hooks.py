"""A user's Python file that rewrites text before or after the names are translated."""

from __future__ import annotations

import sys
from types import ModuleType

from ..errors import UserError

_STAGES = ("before", "after")


class Hook:
    def __init__(self, path: str, code: bytes) -> None:
        """Run the file's text. It is not imported, so no bytecode is written beside the user's sources."""
        self.path = path
        self._module = ModuleType(f"hipify_hook_{len(sys.modules)}")
        self._module.__file__ = path
        sys.modules[self._module.__name__] = self._module  # Dataclasses look their module up.
        try:
            exec(compile(code, path, "exec", dont_inherit=True), vars(self._module))
        except (Exception, SystemExit) as error:
            raise UserError(f"{self._describe(error)}\nThe hook could not be loaded. Correct it.") from None
        if not any(callable(getattr(self._module, stage, None)) for stage in _STAGES):
            raise UserError(
                f"{path}: this hook does nothing. Define before(text, path) or after(text, path)."
            )

    def call(self, stage: str, data: bytes, path: str) -> bytes:
        function = getattr(self._module, stage, None)
        if function is None:
            return data
        try:
            text = function(data.decode("utf-8", "surrogateescape"), path)
            if isinstance(text, str):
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

    def _describe(self, error: BaseException) -> str:
        """The error, at the last line of the hook that it passed."""
        line = error.lineno if isinstance(error, SyntaxError) and error.filename == self.path else None
        frame = error.__traceback__
        while frame:
            if frame.tb_frame.f_code.co_filename == self.path:
                line = frame.tb_lineno
            frame = frame.tb_next
        return f"{self.path}:{line or 1}: {type(error).__name__}: {error}"
