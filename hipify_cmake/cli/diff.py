"""`hipify-cmake diff`"""

from __future__ import annotations

import os
import sys
from types import SimpleNamespace

from ..errors import UserError
from ..report.compiler import format_findings, printable
from ..report.difference import print_difference
from ..tree.files import is_below, read_source
from ..tree.generate import Generator
from ..tree.inputs import Inputs
from ..tree.selection import Selector
from ..tree.twins import Job, translate_file
from ..tree.verdict import Verdict
from .tree_options import request_from


def run(options: SimpleNamespace) -> int:
    path = os.path.abspath(options.file)
    original = read_source(path)[0]
    options.folder = options.folder or (os.getcwd() if is_below(path, os.getcwd()) else os.path.dirname(path))
    request = request_from(options)
    request.sources, request.globs = [path], []
    inputs = Inputs(request)
    plan = Selector(request, inputs.layout, inputs.exclusions).plan()
    twin = inputs.layout.twin(path)
    if twin not in plan.selected:
        raise UserError(
            f"{options.file} is excluded, so it is not translated. See --exclude and .hipifyignore."
        )
    generator = Generator(inputs, plan)
    generator.run()  # Its headers decide which names are the user's own.
    record = generator.records[twin]
    result, _ = translate_file(Job(twin, record.source, list(record.own)), inputs, generator.resolver)
    print_difference(original, result.data, inputs.layout.relative(path), f"amdgpu/{twin}")
    sys.stdout.flush()
    if result.data == original:
        print(f"{printable(options.file)}: translation changes nothing", file=sys.stderr)
    sys.stderr.write(format_findings([each for each in Verdict(generator).findings if each.path == path]))
    return 0
