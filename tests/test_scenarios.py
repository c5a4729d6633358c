"""The small inputs of tests/cases and the small projects of tests/scenarios, run as a user would."""

import sys

import pytest
from support import CHECKOUT, run

TESTS = CHECKOUT / "tests"
# The groups of cases that older releases must pass too.
RELEASES = {"dialect": (6, 7), "every_release": (5, 6, 7)}
GROUPS = sorted(path.name for path in (TESTS / "cases").iterdir() if path.is_dir())
COSTLY = {"dialect": (6,)}
SCENARIOS = sorted(str(path.relative_to(TESTS / "scenarios")) for path in TESTS.glob("scenarios/*/*.sh"))


def marks_of(group):
    return [pytest.mark.rocm(*RELEASES.get(group, [7])), pytest.mark.costly(*COSTLY.get(group, ()))]


@pytest.mark.parametrize("group", [pytest.param(name, marks=marks_of(name)) for name in GROUPS])
def test_every_case_passes(group):
    count = len(list(TESTS.glob(f"cases/{group}/*/case.json")))
    done = run(sys.executable, "tools/checks/cases", TESTS / "cases" / group, cwd=CHECKOUT)
    assert done.stdout == f"{count} passed, 0 failed\n"


@pytest.mark.rocm(7)
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(scenario):
    done = run("tools/checks/scenarios", TESTS / "scenarios" / scenario, cwd=CHECKOUT)
    assert done.stdout.endswith("1 passed, 0 failed\n")
