"""Measures how often `hipify-cmake check -B`, without --compile, agrees with the compiler.

    tools/rocm-root experimental tools/projects/check-agreement

It configures public CMake projects for gfx90a, and takes a seeded sample of the .cu units of each.
Exit status: 0 the two agree on at least 95% of the units, 1 on fewer, 2 nothing could be measured.
"""

import argparse
import json
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from pytorch.commands import CHECKOUT, ToolError, exit_with

from hipify_cmake.report.progress import progress_bar
from hipify_cmake.verdict.builds import BuildLoader
from projects.answers import MOST_SECONDS, first_error
from projects.catalogue import PROJECTS, Project
from projects.sources import FOLDER

LEAST_SHARE = 0.95


@dataclass(frozen=True)
class Comparison:
    unit: str
    is_called_ready: bool
    # The compiler's first; empty if the unit compiles.
    error: str

    @property
    def is_falsely_ready(self) -> bool:
        return self.is_called_ready and bool(self.error)

    @property
    def is_falsely_blocked(self) -> bool:
        return not self.is_called_ready and not self.error


def verdicts(build: Path) -> dict[tuple[str, str], bool]:
    """Whether `check` calls each unit ready, by its path and target."""
    command = [sys.executable, "-m", "hipify_cmake", "check", "-B", str(build), "--format=json"]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=False)
    if done.returncode > 1 or not done.stdout:
        raise ToolError(done.stderr)
    return {(unit["path"], unit["target"]): unit["ready"] for unit in json.loads(done.stdout)["units"]}


def compare(project: Project, most: int, seed: int, jobs: int) -> Iterator[Comparison]:
    build = project.configured()
    ready = verdicts(build)
    translated = BuildLoader(str(build), progress_bar)(f"{build}.trees", {})
    by_path = {os.path.relpath(unit.source, translated.source_dir): unit for unit in translated.units}
    paths = sorted(path for path in by_path if path.endswith(".cu"))
    chosen = sorted(random.Random(f"{seed} {project.name}").sample(paths, min(most, len(paths))))
    with ThreadPoolExecutor(jobs) as pool:
        for path, error in zip(
            chosen, pool.map(first_error, [by_path[path] for path in chosen]), strict=True
        ):
            if error is None:
                print(f"  left out: {path}: the compiler needs more than {MOST_SECONDS} s", flush=True)
                continue
            yield Comparison(path, ready[path, by_path[path].target], error.replace(f"{FOLDER}/", ""))


def print_row(name: str, comparisons: list[Comparison]) -> None:
    compiling = sum(not each.error for each in comparisons)
    falsely_ready = sum(each.is_falsely_ready for each in comparisons)
    falsely_blocked = sum(each.is_falsely_blocked for each in comparisons)
    print(
        f"{name}: {len(comparisons)} units, {compiling} compile; "
        f"{falsely_ready} falsely ready, {falsely_blocked} falsely blocked",
        flush=True,
    )


def main() -> int:
    names = [project.name for project in PROJECTS]
    parser = argparse.ArgumentParser(
        prog="tools/projects/check-agreement",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--project", action="append", choices=names, help="default: all")
    parser.add_argument("--units", type=int, help="the most from one project; default: its own, mostly 18")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verbose", action="store_true", help="also list the units on which the two agree")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(), help="default: one for each core")
    options = parser.parse_args()
    everything: list[Comparison] = []
    for project in (each for each in PROJECTS if each.name in (options.project or names)):
        comparisons = []
        for each in compare(project, options.units or project.units, options.seed, options.jobs):
            comparisons.append(each)
            is_false = each.is_falsely_ready or each.is_falsely_blocked
            if is_false or options.verbose:
                verdict = "falsely " * is_false + ("ready" if each.is_called_ready else "blocked")
                print(f"  {verdict}: {each.unit}: {each.error or 'it compiles'}", flush=True)
        print_row(f"{project.name} {project.version}", comparisons)
        everything += comparisons
    print_row("All", everything)
    agreed = sum(not (each.is_falsely_ready or each.is_falsely_blocked) for each in everything)
    print(f"check agrees with the compiler on {agreed} of {len(everything)} units")
    return 0 if everything and agreed >= LEAST_SHARE * len(everything) else 1


if __name__ == "__main__":
    exit_with(main)
