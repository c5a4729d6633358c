"""Writes compile commands for the original sources, by which clangd can read them without CUDA."""

from __future__ import annotations

import json
import shlex

from ..build.compile_commands import read_database
from ..build.request import BuildRequest, load_plan
from ..tree.files import write_if_changed
from .toolkit import make_toolkit


def write_editor_database(binary_dir: str, toolkit: str, *states: str) -> None:
    make_toolkit(toolkit)
    originals: dict[str, str] = {}
    for state in states:
        plan, tree = load_plan(state), BuildRequest(state).output_dir
        for twin, source in (plan.include_dirs | plan.selected).items():
            originals[f"{tree}/{twin}".rstrip("/")] = source
    entries = read_database(f"{binary_dir}/compile_commands.json")
    for entry in entries:
        compiler, *words = shlex.split(entry.pop("command"))
        if any(word.startswith("-DHIPIFY_EMULATED_VERSION=") for word in words):
            words = ["-DHIPIFY_FOR_EDITOR", *(_original(word, originals) for word in words)]
            words += ["-isystem", f"{toolkit}/include"]
            if "hip/hip_runtime.h" in words:
                words += ["-include", "cuda_runtime.h"]
        entry["arguments"], entry["file"] = [compiler, *words], originals.get(entry["file"], entry["file"])
    write_if_changed(f"{binary_dir}/clangd/compile_commands.json", json.dumps(entries, indent=1).encode())
    print(f"Start clangd with --compile-commands-dir={binary_dir}/clangd")


def _original(word: str, originals: dict[str, str]) -> str:
    option = "-I" if word.startswith("-I") else ""
    return option + originals.get(word[len(option) :], word[len(option) :])
