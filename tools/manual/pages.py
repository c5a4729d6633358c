"""Which pages are generated, and where they lie."""

from pathlib import Path

from manual import cmake_page, codes_page, commands_page
from manual.markdown import CHECKOUT


def generated_pages() -> dict[Path, str]:
    modules = {"cmake": cmake_page, "command-line": commands_page, "findings": codes_page}
    return {CHECKOUT / f"docs/reference/{name}.md": module.page() for name, module in modules.items()}
