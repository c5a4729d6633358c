"""The `hipify_add_library` call that builds what `check` found ready."""

from __future__ import annotations

import os
import re

from ..toolchain.flags import DEFAULT_STANDARD
from ..verdict.implied import included_sources, used_folders
from .compiler import printable
from .summary import Summary

_WIDTH = 80


def cmake_call(summary: Summary) -> str:
    """For a CMakeLists.txt in the checked folder."""
    options, relative = summary.tree.options, summary.relative
    name = re.sub(r"[^\w.+-]", "_", os.path.basename(summary.base_dir), flags=re.ASCII).strip(".") or "gpu"
    inside = [path for path in map(relative, summary.blocked) if not path.startswith("../")]
    name = "gpu" if name in ("all", "test") else name
    fragments = sorted(set(map(relative, included_sources(summary.tree))) - set(inside))
    implied = sorted(set(used_folders(summary.tree)))
    patterns = [*(options.globs or ["**"]), *(f"!{_exact_pattern(path)}" for path in fragments)]
    arguments = {
        "SOURCES": map(relative, options.sources),
        "GLOB": [] if options.sources else patterns,
        "EXCLUDE": [*options.excludes, *map(_exact_pattern, inside)],
        "INCLUDE_DIRS": map(relative, dict.fromkeys([*options.include_dirs, *implied])),
        "OVERRIDES": options.overrides,
        "OVERRIDE_DIR": map(relative, options.override_dirs),
        "RULES": map(relative, options.rules),
        "HOOKS": map(relative, options.hooks),
    }
    lines = [
        "include(HipifyTargets)",
        f"hipify_add_library({name} STATIC",
    ]
    for keyword, values in arguments.items():
        if quoted := list(map(_quoted, values)):
            one_line = " ".join((f"  {keyword}", *quoted))
            lines += [one_line] if len(one_line) < _WIDTH else [f"  {keyword}", *(f"    {q}" for q in quoted)]
    choices = {"BLAS": "hipblas", "WARP_SIZE": "32", "PROFILE": "", "ENGINE": "builtin"}
    for keyword, default in choices.items():
        if (value := getattr(options, keyword.lower())) != default:
            lines.append(f"  {keyword} {value.replace('native', 'NATIVE')}")
    lines[-1] += ")"
    if summary.project.standard > DEFAULT_STANDARD:
        lines.append(f"target_compile_features({name} PUBLIC cxx_std_{summary.project.standard})")
    return "\n".join(lines)


def _exact_pattern(path: str) -> str:
    """Anchored, and with "?" for what would mean something to gitignore, CMake's lists or a terminal."""
    pattern = re.sub(r"[][*;\\\ufffd]| $", "?", printable(path))
    return pattern if "/" in pattern and pattern[0] not in "!#" else f"/{pattern}"


def _quoted(text: str) -> str:
    return '"' + re.sub(r'([\\"$])', r"\\\1", printable(text)) + '"'
