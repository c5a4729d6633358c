"""A request from CMake, and the files in its state folder."""

from __future__ import annotations

import json
import os
import time

from ..build.lines import Request
from ..tree.files import is_below, write_if_changed
from ..tree.selection import Selection as Plan


class BuildRequest(Request):
    def __init__(self, state_dir: str) -> None:
        super().__init__()
        self.state_dir = state_dir
        self.started_ns = time.time_ns()
        self.target = ""
        self.generator = ""
        self.platform = "amd"
        self.werror = False
        # The twins that CMake compiles.
        self.units: list[str] = []
        # "name=file" for each library that is installed; a header-only one has no file.
        self.installed: list[str] = []
        # The output folders of the project's other trees, and their state folders.
        self.other_outputs: list[str] = []
        self.other_states: list[str] = []
        self.make_memory = ""
        self.read(self.path("request.txt"))

    def path(self, name: str) -> str:
        return f"{self.state_dir}/{name}"

    @property
    def manifest_path(self) -> str:
        """A tree outside the build folder keeps its manifest itself, which marks it as generated."""
        return self.path("manifest.json") if is_below(self.output_dir, self.binary_dir) else ""


def save_plan(state_dir: str, plan: Plan) -> None:
    write_if_changed(f"{state_dir}/plan.json", json.dumps(vars(plan), indent=0).encode())


def load_plan(state_dir: str) -> Plan:
    plan = Plan()
    with open(os.path.join(state_dir, "plan.json"), "rb") as file:
        vars(plan).update(json.load(file))
    return plan
