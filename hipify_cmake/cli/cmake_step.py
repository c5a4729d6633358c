"""`hipify-cmake cmake-step STEP ...`: the CMake module's own way in. It is not a public command."""

from __future__ import annotations

import os
import sys
from argparse import REMAINDER, ArgumentParser, Namespace

from ..errors import UserError

HELP = ""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs=REMAINDER)


def run(parsed: Namespace) -> int:
    step, *arguments = parsed.words
    if step == "toolchain":
        _require_dependencies()
        from ..build.toolchain import describe

        sys.stdout.buffer.write(os.fsencode(describe(*arguments)))
        return 0
    if step == "configure":
        from ..build.configure import configure

        for state_dir in arguments:
            configure(state_dir)
        return 0
    return _build(*arguments) if step == "build" else _run_for_cuda_project(step, *arguments)


def _run_for_cuda_project(step: str, path: str, *arguments: str) -> int:
    if step == "nvcc":
        from ..dropin import nvcc

        return nvcc.run(path, *arguments)
    if step == "toolkit":
        from ..dropin.toolkit import make_toolkit

        make_toolkit(path)
    elif step == "editor":
        from ..dropin.editor import write_editor_database

        write_editor_database(path, *arguments)
    elif step == "install":
        from ..dropin.installation import finish_installation

        finish_installation(path, *arguments)
    else:
        from ..dropin.conversion import Conversion, convert_source_settings

        code = Conversion(path).code() if step == "convert" else convert_source_settings(path)
        sys.stdout.buffer.write(os.fsencode(code))
    return 0


def _require_dependencies() -> None:
    """CMake takes the first interpreter that passes. Only reports need rich, so a build does not."""
    if sys.hexversion < 0x030A0000:
        raise UserError(f"this is Python {sys.version.split()[0]}.")
    for package in ("pathspec", "tomllib" if sys.version_info >= (3, 11) else "tomli"):
        __import__(package)


def _build(state_dir: str) -> int:
    from ..build.step import build
    from ..report.compiler import format_findings

    findings, fatal = build(state_dir)
    sys.stderr.write(format_findings(findings, fatal))
    if fatal:
        print(
            f"hipify-cmake: {len(fatal)} of these findings stop the build. Mend them; or, once checked, "
            "silence one with '// hipify: ignore[CODE]' on its line or with [[ignore]] in a rules file.",
            file=sys.stderr,
        )
    return 1 if fatal else 0
