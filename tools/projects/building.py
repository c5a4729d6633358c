"""Builds LightGBM, llama.cpp, Faiss and XGBoost, unedited and with their CUDA back ends, for gfx942.

    tools/rocm-root experimental tools/projects/build --sample 2    # a seeded sample of each one's units
    tools/rocm-root experimental tools/projects/build               # every unit, and the links; takes hours

Exit status: 0 every project reaches its goal and `check` blocks each unit that fails, 1 otherwise, 2 nothing
could be measured. A second run compiles only what has changed.
"""

import argparse
import os
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

from pytorch.commands import exit_with

from hipify_cmake.build.compile_commands import read_database
from hipify_cmake.build.state import load_states
from projects.agreement import verdicts
from projects.answers import first_error_in
from projects.catalogue import PROJECTS, Project
from projects.sources import FOLDER


@dataclass(frozen=True)
class Goal:
    # Of the CUDA units, the share that must compile.
    share: float
    # What must link.
    target: str = ""


GOALS = {
    "lightgbm": Goal(1, "_lightgbm"),
    "llama-cpp-python": Goal(1, "llama"),
    "faiss": Goal(0.9),
    "xgboost": Goal(0.7),
}


def objects_of(build: Path) -> dict[str, str]:
    """By the path of each CUDA unit below the project's source folder, the object that Ninja makes of it."""
    originals = {
        f"{state.options.output_dir}/{twin}": os.path.relpath(source, state.options.base_dir)
        for state in load_states(str(build))
        for twin, source in state.selection.selected.items()
    }
    return {
        originals[entry["file"]]: os.path.relpath(build / entry["output"], build)
        for entry in read_database(str(build))
        if entry["file"].endswith(".cu")
    }


def first_error_of(build: Path, target: str, jobs: int) -> str:
    """Empty if the target builds."""
    done = subprocess.run(["ninja", "-C", build, f"-j{jobs}", target], capture_output=True, check=False)
    return first_error_in(done.stdout).replace(f"{FOLDER}/", "") if done.returncode else ""


def measure(project: Project, sample: int | None, seed: int, jobs: int) -> bool:
    goal, build = GOALS[project.name], project.configured("gfx942")
    objects, ready = objects_of(build), {path: is_ready for (path, _), is_ready in verdicts(build).items()}
    units = random.Random(f"{seed} {project.name}").sample(
        sorted(objects), min(sample or len(objects), len(objects))
    )
    command = ["ninja", "-C", str(build), f"-j{jobs}", "-k0", *(objects[unit] for unit in units)]
    subprocess.run(command, capture_output=True, check=False)
    errors = {unit: error for unit in sorted(units) if (error := first_error_of(build, objects[unit], jobs))}
    for unit, error in errors.items():
        print(f"  {'no finding' if ready[unit] else 'blocked'}: {unit}: {error}")
    compiled, unexplained = len(units) - len(errors), sum(ready[unit] for unit in errors)
    link_error = first_error_of(build, goal.target, jobs) if goal.target and not sample else None
    link = "" if link_error is None else f"; {goal.target}: {link_error or 'it links'}"
    print(
        f"{project.name} {project.version}: {compiled} of {len(units)} CUDA units compile "
        f"(it has {len(objects)}); {unexplained} fail without a finding{link}",
        flush=True,
    )
    return compiled >= goal.share * len(units) and not unexplained and not link_error


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="tools/projects/build", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--project", action="append", choices=GOALS, help="default: all")
    parser.add_argument(
        "--sample", type=int, metavar="N", help="compile only N units of each, and link nothing"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(), help="default: one for each core")
    options = parser.parse_args()
    chosen = [project for project in PROJECTS if project.name in (options.project or GOALS)]
    results = [measure(project, options.sample, options.seed, options.jobs) for project in chosen]
    return 0 if all(results) else 1


if __name__ == "__main__":
    exit_with(main)
