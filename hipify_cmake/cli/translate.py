"""`hipify-cmake translate`"""

import sys
from argparse import ArgumentParser, Namespace

from ..report.compiler import format_findings, printable
from ..tree.generate import translate_tree
from ..tree.verdict import Verdict
from .tree_options import add_tree_arguments, options_from

HELP = "write the translated tree, as a build makes it"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the folder that holds the sources")
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help="the folder for the tree")
    add_tree_arguments(parser)


def run(arguments: Namespace) -> int:
    tree = translate_tree(options_from(arguments, arguments.folder, arguments.output or "."))
    unchanged = tree.unchanged_sources()
    findings = Verdict(tree, only=tree.translated).findings
    sys.stderr.write(format_findings([finding for finding in findings if finding.path not in unchanged]))
    has_older = any(record.findings and record.source in unchanged for record in tree.records.values())
    older = "; `check` shows the findings in unchanged files" if has_older else ""
    counts = f"{len(tree.records)} files, {len(tree.written)} written, {len(tree.removed)} removed"
    print(f"{printable(arguments.output)}: {counts}{older}")
    return 0
