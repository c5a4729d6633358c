"""Loads what the options name besides the sources: rules, hooks, tables and the toolchain's facts."""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from ..errors import UserError
from ..mappings.table import Table
from ..options import Options
from ..toolchain.libcudacxx import usable_headers
from ..toolchain.perl import run_perl
from ..toolchain.rocm import Rocm
from ..translate.hooks import Hook
from ..translate.rules import Rules
from ..translate.rules_file import read_rules
from ..translate.translator import Translator
from .exclusions import Exclusions
from .files import read_source, read_text, signature
from .layout import Layout
from .neighbours import neighbours_of

PACKAGE = Path(os.path.abspath(__file__)).parents[1]


def module_folder() -> Path:
    """A wheel has the CMake module inside the package, a checkout beside it."""
    return PACKAGE / "cmake" if (PACKAGE / "cmake").is_dir() else PACKAGE.parent / "cmake"


class Inputs:
    """`replaced` holds the bytes to read in place of some sources."""

    def __init__(self, options: Options, replaced: Mapping[str, bytes] | None = None) -> None:
        self.options, self.replaced = options, replaced or {}
        self.settings = replace(options.settings(), libcudacxx_headers=usable_headers(options.cccl_dir))
        self.rocm = Rocm(list(options.rocm_includes))
        self.rules = Rules()
        for path in (*options.rules, *options.hooks):
            if not os.path.exists(path):
                kind = "rules file" if path in options.rules else "hook"
                raise UserError(f"{path}: there is no such {kind}. Correct its name.")
        for path in options.rules:
            read_rules(path, read_text(path), self.rules)
        self.layout = Layout(options, self.rules)
        self.exclusions = Exclusions(options)

    @cached_property
    def table(self) -> Table:
        return Table(self.settings.variants, self.rocm, hand_kept_only=self.options.engine == "perl")

    @cached_property
    def translator(self) -> Translator:
        hooks = [Hook(path, read_source(path)[0], self.hook_files) for path in self.options.hooks]
        engine = partial(run_perl, self.options.perl) if self.options.engine == "perl" else None
        library_of_header, definitions = self.rocm.library_of_header, self.options.unit_definitions
        return Translator(
            self.settings, self.table, self.rules, library_of_header, hooks, engine, definitions
        )

    @cached_property
    def hook_files(self) -> list[str]:
        """The hooks, and the modules beside them that they import."""
        return [path for hook in self.options.hooks for path in (hook, *neighbours_of(hook))]

    def is_toolkit_header(self, name: str) -> bool:
        return self.table.includes.get(os.fsencode(name)) is not None

    @cached_property
    def tool_paths(self) -> list[str]:
        """The files of this package and of the toolchain that have a say in the output."""
        paths = [*self.rocm.identity_paths(), *filter(None, [self.options.perl])]
        for part in ("mappings", "toolchain", "translate", "tree"):
            for folder, subfolders, names in os.walk(PACKAGE / part):
                subfolders[:] = set(subfolders) - {"__pycache__"}
                paths += [f"{folder}/{name}" for name in names if name.endswith((".py", ".tsv"))]
        return sorted(paths)

    def fingerprint(self) -> str:
        """Changes whenever an unchanged source could be translated differently."""
        options = self.options
        facts = [options.base_dir, options.engine, options.is_shared, self.settings, self.replaced]
        facts += [(path, read_source(path)[0]) for path in (*options.rules, *self.hook_files)]
        facts += [options.overrides, options.override_dirs, self.rules.renames and options.unit_definitions]
        facts += [(path, signature(os.stat(path))) for path in self.tool_paths]
        return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]
