"""What a report cannot know, and what it has assumed in its place."""

from __future__ import annotations

from collections.abc import Sequence

from ..toolchain.rocm import ASSUMED_RELEASE
from .summary import Summary

_NAMED = 12


def listed(names: Sequence[str], most: int = _NAMED) -> str:
    return ", ".join(names[:most]) + f" and {len(names) - most} more" * (len(names) > most)


def limits(summary: Summary) -> list[str]:
    project, sentences = summary.project, []
    if summary.is_compiled:
        sentences.append(
            "Nothing was linked or run, and a header was compiled only where a unit includes it."
        )
    else:
        sentences.append(
            "Nothing was compiled, so errors that only types show are missing, and a ready file may still "
            "fail. Add --compile to ask the compiler."
        )
    if not summary.has_rocm:
        sentences.append(f"No ROCm was found, so ROCm {ASSUMED_RELEASE} is assumed. ROCM_PATH chooses one.")
    if project.unmade:
        names = listed(list(map(summary.relative, project.unmade)))
        sentences.append(f"The build has yet to generate {names}. Build first to have that checked too.")
    if summary.unfound_headers and not summary.is_compiled:
        sentences.append(
            "These headers were not found and may define any macro, so an error under a later #if may be "
            f"shown as a warning: {listed(summary.unfound_headers)}."
        )
    if not project.build_dir:
        sentences.append(
            f"The build's definitions and include folders are unknown, and C++{project.standard} is assumed. "
            "Give -D, -I and --std, or use -B."
        )
        if summary.undefined_macros:
            sentences.append(
                "These macros decide whether some findings count, and were taken as undefined: "
                f"{listed(summary.undefined_macros)}."
            )
    return sentences
