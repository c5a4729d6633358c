"""The LLVM tools that belong to ROCm's compiler."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError

_LINES_OF_ERRORS_SHOWN = 20


@dataclass(frozen=True)
class Llvm:
    compiler: Path

    def identity(self) -> bytes:
        """Changes when the compiler is upgraded."""
        program = self.compiler.resolve()
        status = program.stat()
        return os.fsencode(f"{program} {status.st_size} {status.st_mtime_ns}")

    def run(self, tool: str, *arguments: str | Path) -> str:
        program = self.compiler.resolve().with_name(tool)
        if not program.exists():
            raise UserError(
                f"{program} is missing, and the simulator needs it. Install the LLVM tools of this compiler: "
                "the package rocm-llvm-dev from AMD, or llvm-<version> on Debian and Ubuntu."
            )
        done = subprocess.run(
            [program, *arguments], stdin=subprocess.DEVNULL, capture_output=True, encoding="latin-1"
        )
        if done.returncode:
            errors = "\n".join(done.stderr.splitlines()[:_LINES_OF_ERRORS_SHOWN])
            raise UserError(f"{program} failed with status {done.returncode}:\n{errors}")
        return done.stdout

    def symbols(self, binary: Path, *options: str) -> set[str]:
        """The global names that a binary defines, without their versions."""
        listed = self.run("llvm-nm", "--defined-only", "--extern-only", "-j", *options, binary)
        return {name.partition("@")[0] for name in listed.split()}
