"""The stand-in of a CMake build folder. It serves checks and custom commands, but builds no target."""

import shlex
import shutil
from dataclasses import replace

from ..dropin.cuda_libraries import RUNTIME
from ..project.arguments import drop_in_arguments, options_of
from ..project.survey import Survey
from .contents import contents
from .folder import write_entry
from .model import Toolkit


def make_toolkit(folder: str, survey: Survey | None = None) -> None:
    survey = survey or Survey(f"{folder}/survey.json")
    project, options = survey.project, options_of(drop_in_arguments(survey), survey)
    toolkit = Toolkit(
        folder=folder,
        options=replace(options, architectures=tuple(project.entries("HIP_ARCHITECTURES"))),
        backend=tuple(project.entries("BACKEND")),
        compiler=project["HIP_COMPILER"],
        hip_flags=tuple(shlex.split(project["HIP_FLAGS"])),
        fast_atomics=project.is_on("FAST_ATOMICS"),
        libraries=survey.installed | {RUNTIME: project["RUNTIME"]},
    )
    for part in ("include", "lib64"):
        shutil.rmtree(f"{folder}/{part}", ignore_errors=True)
    for name, entry in contents(toolkit).items():
        write_entry(f"{folder}/{name}", entry)
