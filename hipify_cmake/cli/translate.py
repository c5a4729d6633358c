"""`hipify-cmake translate`"""

from __future__ import annotations

import sys

from ..report.compiler import format_findings, printable
from ..tree.generate import Generator
from ..tree.inputs import Inputs
from ..tree.output import Output
from ..tree.selection import Selector
from ..tree.verdict import Verdict
from .tree_options import request_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import SimpleNamespace


def run(options: SimpleNamespace) -> int:
    request = request_from(options)
    inputs = Inputs(request)
    plan = Selector(request, inputs.layout, inputs.exclusions).plan(everything=True)
    with Output(request.output_dir) as output:
        generator = Generator(inputs, plan, output)
        generator.run()
        generator.save()
    findings, unchanged = Verdict(generator).findings, generator.unchanged_sources()
    fresh = [finding for finding in findings if finding.path not in unchanged]
    sys.stderr.write(format_findings(fresh))
    older = f"; `check` shows the {len(findings) - len(fresh)} findings in unchanged files" * (
        fresh != findings
    )
    counts = (
        f"{len(generator.records)} files, {len(generator.staged)} written, {len(generator.removed)} removed"
    )
    print(f"{printable(options.output)}: {counts}{older}")
    return 0
