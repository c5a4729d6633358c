"""Loads what a request names besides its sources: rules, hooks, tables and the toolchain's facts."""

from __future__ import annotations

import os
import zlib

from ..errors import UserError
from ..mappings.table import Table
from ..toolchain.rocm import Rocm
from ..translate.rules import Rules
from .exclusions import Exclusions
from .files import read_source, read_text, signature
from .layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..translate.hooks import Hook
    from ..translate.translator import Engine, Translator
    from .request import Request

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def _load_hook(path: str) -> Hook:
    from ..translate.hooks import Hook

    return Hook(path, read_source(path)[0])


class Inputs:
    """What only translating needs is loaded when the first file needs it."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.settings = request.settings()
        self.rocm = Rocm(request.rocm_includes)
        self.rules = Rules()
        for path in (*request.rules, *request.hooks):
            if not os.path.exists(path):
                kind = "rules file" if path in request.rules else "hook"
                raise UserError(f"{path}: there is no such {kind}. Correct its name.")
        for path in request.rules:
            from ..translate.rules_file import read_rules

            read_rules(path, read_text(path), self.rules)
        self.layout = Layout(request, self.rules)
        self.exclusions = Exclusions(request)
        self._table: Table | None = None
        self._translator: Translator | None = None

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = Table(
                self.settings.variants, self.rocm, hand_kept_only=self.request.engine == "perl"
            )
        return self._table

    @property
    def translator(self) -> Translator:
        if self._translator is None:
            from ..translate.translator import Translator

            hooks = [_load_hook(path) for path in self.request.hooks]
            self._translator = Translator(
                self.settings, self.table, self.rules, self.rocm.library_of_header, hooks, self._engine()
            )
        return self._translator

    def _engine(self) -> Engine | None:
        if self.request.engine != "perl":
            return None
        from ..toolchain.perl import run_perl

        return lambda data, path: run_perl(self.request.perl, data, path)

    def is_toolkit_header(self, name: str) -> bool:
        return self.table.includes.get(os.fsencode(name)) is not None

    def tool_paths(self) -> list[str]:
        """The files of this package and of the toolchain that have a say in the output."""
        paths = [*self.rocm.identity_paths(), *filter(None, [self.request.perl])]
        pending = [f"{PACKAGE}/{name}" for name in ("mappings", "toolchain", "translate", "tree")]
        while pending:
            for entry in os.scandir(pending.pop()):
                if entry.name.endswith((".py", ".tsv")):
                    paths.append(entry.path)
                elif entry.name != "__pycache__" and entry.is_dir():
                    pending.append(entry.path)
        return sorted(paths)

    def fingerprint(self) -> str:
        """Changes whenever an unchanged source could be translated differently."""
        request = self.request
        facts = [request.base_dir, request.engine, request.is_shared, vars(self.settings)]
        facts += [(path, read_source(path)[0]) for path in (*request.rules, *request.hooks)]
        facts += [(path, signature(os.stat(path))) for path in self.tool_paths()]
        data = ascii(facts).encode()
        return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"
