"""Builds programs for the simulator, and runs them on it."""

import os

import pytest
from support import CHECKOUT, ROCM_MAJOR, cli, run

ARCHITECTURES = {64: "gfx90a", 32: "gfx1030"}
# Each width is a compilation of its own, so older releases get only the one on which CUDA code can go wrong.
WIDTHS = (64, 32) if ROCM_MAJOR == 7 else (64,)
on_each_width = pytest.mark.parametrize("lanes", WIDTHS)
CACHE = CHECKOUT / "build" / "simulator-cache"
_SETTINGS = {"HIPIFY_SIMULATE_CACHE": str(CACHE)}


def build_for_simulator(project, *arguments, lanes=(64,), targets=()):
    """Configures and builds a `Project`. Its programs hold code for each of these widths."""
    architectures = ";".join(ARCHITECTURES[width] for width in lanes)
    project.configure("-DHIPIFY_SIMULATE=ON", f"-DCMAKE_HIP_ARCHITECTURES={architectures}", *arguments)
    project.build(*(["--target", *targets] if targets else []))
    return project


def simulate(program, *arguments, lanes=None, env=None, **options):
    """Runs `hipify-cmake simulate`, by default on 64 lanes if the program has code for them."""
    chosen = ["--arch", ARCHITECTURES[lanes]] if lanes else []
    return cli("simulate", *chosen, "--", program, *arguments, env=_SETTINGS | (env or {}), **options)


def ctest(project, *arguments, lanes=None, **options):
    chosen = {"HIPIFY_SIMULATE_ARCH": ARCHITECTURES[lanes]} if lanes else {}
    command = ["ctest", "--test-dir", project.binary, "--output-on-failure", "--no-tests=error"]
    return run(*command, *arguments, env=os.environ | _SETTINGS | chosen, **options)
