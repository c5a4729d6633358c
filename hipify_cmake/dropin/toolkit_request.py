"""What the stand-in toolkit knows of the build, from the file that cmake/detail/toolkit.cmake writes."""

from __future__ import annotations

from ..build.lines import Request


class ToolkitRequest(Request):
    def __init__(self, folder: str) -> None:
        super().__init__()
        self.folder = folder
        self.backend: list[str] = []
        self.compiler = ""
        self.compiler_flags = ""
        self.fast_atomics = False
        self.identity = ""
        self.platform = "amd"
        # "name=file" for each library that is installed; a header-only one has no file.
        self.installed: list[str] = []
        self.read(f"{folder}/facts.txt")

    def files(self) -> dict[str, str]:
        return dict(entry.split("=", 1) for entry in self.installed)
