"""`hipify-cmake check`"""

from __future__ import annotations

from types import SimpleNamespace

from ..errors import UserError
from ..report.data import as_json, as_sarif
from ..report.progress import progress_bar
from ..report.summary import Summary
from ..tree.generate import Generator
from ..tree.inputs import Inputs
from ..tree.selection import Selector
from .tree_options import request_from


def run(options: SimpleNamespace) -> int:
    request = request_from(options)
    inputs = Inputs(request)
    plan = Selector(request, inputs.layout, inputs.exclusions).plan(everything=True)
    if not plan.selected and options.format == "text":
        raise UserError(
            f"{request.base_dir}: no C, C++ or CUDA file is selected. Check the folder and patterns."
        )
    with progress_bar(len(plan.selected)) as advance:
        generator = Generator(inputs, plan, progress=advance)
        generator.run()
    summary = Summary(generator)
    if options.format == "text":
        from ..report.text import print_report

        print_report(summary)
    else:
        print(as_json(summary) if options.format == "json" else as_sarif(summary))
    return 1 if summary.errors_by_file else 0
