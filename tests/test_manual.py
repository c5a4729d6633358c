"""The manual says what the product does."""

import os
import re
import shlex
import sys

import pytest
from manual.pages import generated_pages
from simulation import CACHE
from support import CHECKOUT, run, write

PAGES = sorted([*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/**/*.md")])


def test_the_generated_pages_are_current():
    stale = [path.name for path, text in generated_pages().items() if path.read_text("utf-8") != text]
    assert stale == [], "run tools/manual/generate"


def test_the_reference_has_every_variable_that_the_module_surveys():
    survey = (CHECKOUT / "cmake/detail/project/survey.cmake").read_text()
    surveyed = set(re.findall(r"\bHIPIFY_\w+", re.search(r"set\(\s*variables[^)]*\)", survey)[0]))
    listed = set(re.findall(r"(?m)^\| `(HIPIFY_\w+)`", (CHECKOUT / "docs/reference/cmake.md").read_text()))
    assert surveyed < listed
    assert {"HIPIFY_SIMULATE", "HIPIFY_PLATFORM", "HIPIFY_DROP_IN_ARGUMENTS"} < listed


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        text = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
        for path, anchor in re.findall(r"\]\(([^)#:\s]*)#?([^)\s]*)\)", text):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_every_tool_that_a_page_names_exists():
    named = {
        name for page in PAGES for name in re.findall(r"(?<![\w/])tools/[\w/-]*(?:\.\w+)?", page.read_text())
    }
    assert [name for name in sorted(named) if not (CHECKOUT / name).exists()] == []


@pytest.mark.rocm(7)
def test_the_tutorials_commands_print_what_it_shows(tmp_path):
    (tmp_path / "examples").symlink_to(CHECKOUT / "examples")
    backend = shlex.join([sys.executable, str(CHECKOUT / "hipify_cmake/__main__.py")])
    (write(tmp_path / "bin", {"hipify-cmake": f'#!/bin/sh\nexec {backend} "$@"\n'}) / "hipify-cmake").chmod(
        0o755
    )
    environment = os.environ | {
        "PATH": f"{tmp_path}/bin:{os.environ['PATH']}",
        "HIPIFY_SIMULATE_CACHE": str(CACHE),
    }
    output, statuses = "", []
    for language, block in re.findall(r"(?s)```(\w+)\n(.*?)```", (CHECKOUT / "docs/tutorial.md").read_text()):
        if language == "sh":
            done = run("bash", "-ec", block, cwd=tmp_path, env=environment | {"COLUMNS": "80"}, ok=None)
            output, statuses = done.output, [*statuses, done.returncode]
        else:
            assert [line for line in block.splitlines() if line not in output] == [], output
    assert statuses == [0, 1, 0, 0, 0, 0, 0], output
