"""The page on findings, from the descriptions that `hipify-cmake explain` prints."""

from hipify_cmake.report.explanations import explain_code
from hipify_cmake.translate.codes import all_codes
from manual.markdown import escaped, table

_HEAD = """\
# Codes of findings

A *finding* is a message about one place in your sources, and its *code* names its kind.
[Checking your code](../guides/check.md) says how severities are decided, and how to silence a finding.
`tools/manual/generate` writes this page, and `hipify-cmake explain CODE` prints the same words.
"""


def page() -> str:
    codes = sorted(all_codes().values(), key=lambda code: code.name)
    rows = [(f"[{code.name}](#{code.name})", code.severity, escaped(code.title)) for code in codes]
    parts = [_HEAD, table(("Code", "Severity", "Meaning"), rows)]
    for code in codes:
        facts = "".join(f"- **{label}:** {escaped(fact)}\n" for label, fact in explain_code(code)[1])
        parts.append(f"## {code.name}\n\n{escaped(code.title)}.\n\n{facts}")
    return "\n".join(parts)
