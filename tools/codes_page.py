"""Writes docs/findings.md from the descriptions that `hipify-cmake explain` prints."""

from pathlib import Path

from hipify_cmake.report.explanations import explain_code
from hipify_cmake.translate.codes import all_codes

PAGE = Path(__file__).resolve().parent.parent / "docs" / "findings.md"
HEAD = """\
# Codes of findings

`python tools/codes_page.py` generates this page, and `hipify-cmake explain CODE` prints the same words.
[Checking a tree](check.md) says how severities are decided, and how to silence a finding.
"""


def _escaped(text: str) -> str:
    return "".join(f"\\{character}" if character in "_*<[" else character for character in text)


def page() -> str:
    codes = sorted(all_codes().values(), key=lambda code: code.name)
    rows = [f"| [{code.name}](#{code.name}) | {code.severity} | {_escaped(code.title)} |" for code in codes]
    parts = [HEAD, "\n".join(["| Code | Severity | Meaning |", "|---|---|---|", *rows, ""])]
    for code in codes:
        facts = "".join(f"- **{label}:** {_escaped(fact)}\n" for label, fact in explain_code(code)[1])
        parts.append(f"## {code.name}\n\n{_escaped(code.title)}.\n\n{facts}")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
