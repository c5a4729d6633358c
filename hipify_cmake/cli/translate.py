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
    selector = Selector(request, inputs.layout, inputs.exclusions)
    plan = selector.plan(everything=True)
    with Output(request.output_dir) as output:
        generator = Generator(inputs, plan, output)
        generator.run(selector.listings.values())
        generator.save()
    unchanged = generator.unchanged_sources()
    findings = Verdict(generator, only=generator.translated).findings
    sys.stderr.write(format_findings([finding for finding in findings if finding.path not in unchanged]))
    has_older = any(record.findings and record.source in unchanged for record in generator.records.values())
    older = "; `check` shows the findings in unchanged files" if has_older else ""
    counts = (
        f"{len(generator.records)} files, {len(generator.staged)} written, {len(generator.removed)} removed"
    )
    print(f"{printable(options.output)}: {counts}{older}")
    return 0
