"""The page on the command line, from the parsers that `--help` prints."""

from argparse import Action, ArgumentParser
from collections.abc import Callable

from hipify_cmake.cli import command_modules
from hipify_cmake.cli.tree_options import add_tree_arguments
from manual.markdown import escaped, sentence, table

_HEAD = """\
# Command line

`hipify-cmake COMMAND` is the same as `python -m hipify_cmake COMMAND`. The exit status is 0 when the command
has done its work, 1 when `check` or `fix` has found errors, and 2 when the command could not run.
`tools/manual/generate` writes this page, and `hipify-cmake COMMAND --help` prints the same words.
"""
_SHARED = """\
## Options for translation

They have the meaning of the [arguments and variables](cmake.md) that are named like them in CMake, and they
refuse the same values. An option that names a pattern, a file, a folder, a macro or an architecture may be
repeated. The installed ROCm decides which names exist, and `ROCM_PATH`
[chooses it](rocm.md#how-rocm-is-found).
"""


def page() -> str:
    commands = {name: module for name, module in command_modules().items() if module.HELP}
    shared = _rows(_parser(add_tree_arguments))
    overview = [(f"[`{name}`](#{name})", sentence(module.HELP)) for name, module in commands.items()]
    parts = [_HEAD, table(("Command", "What it does"), overview)]
    for name, module in commands.items():
        parser = _parser(getattr(module, "add_arguments", lambda _: None))
        rows = _rows(parser)
        own = [row for row in rows if row not in shared]
        remarks = [sentence(module.HELP), escaped(parser.epilog or "")]
        remarks += ["It takes the [options for translation](#options-for-translation)."] * (own != rows)
        parts.append(f"## {name}\n\n{' '.join(filter(None, remarks))}\n")
        parts += [table(("Argument", "Meaning"), own)] * bool(own)
    return "\n".join([*parts, _SHARED, table(("Option", "Meaning"), shared)])


def _parser(add_arguments: Callable[[ArgumentParser], None]) -> ArgumentParser:
    parser = ArgumentParser(add_help=False)
    add_arguments(parser)
    return parser


def _rows(parser: ArgumentParser) -> list[tuple[str, str]]:
    # argparse has no public way to list a parser's arguments.
    return [(f"`{_spelling(action)}`", sentence(action.help or "")) for action in parser._actions]


def _spelling(action: Action) -> str:
    value = "|".join(map(str, action.choices)) if action.choices else str(action.metavar or "")
    return f"{', '.join(action.option_strings)} {value}".strip()
