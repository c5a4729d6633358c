"""`hipify-cmake diff`"""

import os
import sys
from argparse import ArgumentParser, Namespace

from ..errors import UserError
from ..report.compiler import format_findings, printable
from ..report.difference import print_difference
from ..tree.files import is_below, read_source
from ..tree.generate import translate_tree
from ..tree.verdict import Verdict
from .tree_options import add_tree_arguments, options_for_file

HELP = "show what translation does to one file"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a source or a header")
    parser.add_argument("--base-dir", metavar="DIR", help="what patterns and rules are relative to")
    add_tree_arguments(parser)


def run(arguments: Namespace) -> int:
    path = os.path.abspath(arguments.file)
    original = read_source(path)[0]
    base = arguments.base_dir or (os.getcwd() if is_below(path, os.getcwd()) else "")
    # Its headers are translated too, since they decide which names are the user's own.
    tree = translate_tree(options_for_file(arguments, path, base))
    layout = tree.inputs.layout
    twin = layout.twin(path)
    if twin not in tree.selection.selected:
        raise UserError(
            f"{arguments.file} is excluded, so it is not translated. See --exclude and .hipifyignore."
        )
    translated = tree.text_of(twin)
    print_difference(original, translated, layout.relative(path), f"amdgpu/{twin}")
    sys.stdout.flush()
    if translated == original:
        print(f"{printable(arguments.file)}: translation changes nothing", file=sys.stderr)
    sys.stderr.write(format_findings([each for each in Verdict(tree).findings if each.path == path]))
    return 0
