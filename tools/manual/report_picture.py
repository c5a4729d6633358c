"""Draws docs/check.svg: what `check` prints for the sample project on a terminal of 80 columns."""

import io
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.text import Text

CHECKOUT = Path(__file__).resolve().parents[2]
COMMAND = ("check", "sample_project")


def report_on_a_terminal() -> str:
    environment = {**os.environ, "COLUMNS": "80", "TERM": "xterm", "NO_COLOR": ""}
    reader, terminal = os.openpty()
    command = (sys.executable, "-m", "hipify_cmake", *COMMAND)
    output = b""
    with subprocess.Popen(command, cwd=CHECKOUT, env=environment, stdout=terminal), suppress(OSError):
        os.close(terminal)
        while chunk := os.read(reader, 4096):  # A terminal ends with an error.
            output += chunk
    return output.decode().replace("\r", "").rstrip()


def main() -> None:
    console = Console(record=True, width=80, file=io.StringIO())
    console.print(Text.from_ansi(report_on_a_terminal()))
    picture = console.export_svg(title=" ".join(("hipify-cmake", *COMMAND)), unique_id="check")
    picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)
    (CHECKOUT / "docs/check.svg").write_text(re.sub(r"@font-face \{[^}]*\}", "", picture), "utf-8")


if __name__ == "__main__":
    main()
