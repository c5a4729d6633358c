"""Writes compile commands for the original sources, by which clangd can read them without CUDA."""

import json
from pathlib import Path

from ..build.compile_commands import read_database, words_of
from ..build.state import load_states
from ..project.survey import Survey
from ..toolkit.for_cmake import make_toolkit
from ..tree.files import is_below, write_if_changed


def write_editor_database(survey_path: str) -> None:
    survey, toolkit = Survey(survey_path), str(Path(survey_path).with_name("editor"))
    make_toolkit(toolkit, survey)
    states = load_states(survey.binary_dir)
    originals = {
        f"{state.options.output_dir}/{twin}".rstrip("/"): source
        for state in states
        for twin, source in (state.selection.include_dirs | state.selection.selected).items()
    }

    def original(word: str) -> str:
        """Empty for what only the twins need. Any other counterpart's original comes later on the line."""
        option = "-I" if word.startswith("-I") else ""
        path = originals.get(word[len(option) :], word[len(option) :])
        is_counterpart = option and any(is_below(path, state.options.output_dir) for state in states)
        return "" if is_counterpart or word.startswith("-idirafter/") else option + path

    entries = read_database(survey.binary_dir)
    for entry in entries:
        compiler, *words = words_of(entry.pop("command"), entry["directory"])
        if any(word.startswith("-DHIPIFY_EMULATED_VERSION=") for word in words):
            words = ["-DHIPIFY_FOR_EDITOR", *filter(None, map(original, words))]
            words += ["-isystem", f"{toolkit}/include"]
            if "hip/hip_runtime.h" in words:
                words += ["-include", "cuda_runtime.h"]
        entry["arguments"], entry["file"] = [compiler, *words], originals.get(entry["file"], entry["file"])
    write_if_changed(
        f"{survey.binary_dir}/clangd/compile_commands.json", json.dumps(entries, indent=1).encode()
    )
    print(f"Start clangd with --compile-commands-dir={survey.binary_dir}/clangd")
