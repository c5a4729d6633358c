"""The command line's grammar."""

from __future__ import annotations

from types import SimpleNamespace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser
    from typing import Any

_REPEATED = {
    "--glob": (
        "globs",
        "PATTERN",
        "files to take, as gitignore patterns; default: all C, C++ and CUDA files",
    ),
    "--exclude": ("excludes", "PATTERN", "files to leave out, on top of .hipifyignore"),
    "--rules": ("rules", "FILE", "TOML rules"),
    "--hooks": ("hooks", "FILE", "Python hooks"),
    "-I": ("include_dirs", "DIR", "a folder in which to look for included headers"),
    "-D": ("definitions", "NAME[=VALUE]", "a macro that the build defines, to decide #if branches"),
    "--arch": ("architectures", "GFX", "a GPU architecture that the build is for, such as gfx942"),
}
_CHOICES = {
    "--blas": (("hipblas", "rocblas"), "what cuBLAS becomes"),
    "--warp-size": (("32", "native"), "32: warps behave as on NVIDIA; native: the hardware's width"),
    "--profile": (("torch",), "torch: also translate PyTorch's own names and headers"),
    "--engine": (("builtin", "perl"), "perl: run AMD's hipify-perl in place of the built-in names"),
}
_NUMBERS = {
    "--cuda-version": (12040, "what CUDART_VERSION and CUDA_VERSION read as"),
    "--cuda-arch": (700, "what __CUDA_ARCH__ reads as"),
}


def parse(arguments: list[str]) -> SimpleNamespace:
    # Loading argparse takes a third as long as a whole run after one edit.
    if (
        len(arguments) == 4
        and arguments[::2] == ["translate", "-o"]
        and "-" not in arguments[1][:1] + arguments[3][:1]
    ):
        return SimpleNamespace(command="translate", folder=arguments[1], output=arguments[3])
    parser = _parser()
    options, rest = parser.parse_known_args(arguments, SimpleNamespace())
    if options.command == "configure":
        options.cmake_arguments = rest
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return options


def _parser() -> ArgumentParser:
    from argparse import ArgumentParser

    from .. import __version__

    parser = ArgumentParser(prog="hipify-cmake", description="Build unedited CUDA for AMD GPUs.")
    parser.add_argument("--version", action="version", version=f"hipify-cmake {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, help: str, **more: Any) -> ArgumentParser:
        return commands.add_parser(name, help=help, description=help[0].upper() + help[1:] + ".", **more)

    check = command("check", "tell what stands between a tree and AMD; writes nothing, needs no toolchain")
    check.add_argument("folder", metavar="DIR", help="the folder that holds the sources")
    check.add_argument("--format", choices=("text", "json", "sarif"), default="text")
    translate = command("translate", "write the translated tree, as a build makes it")
    translate.add_argument("folder", metavar="DIR", help="the folder that holds the sources")
    translate.add_argument("-o", "--output", required=True, metavar="OUT", help="the folder for the tree")
    diff = command("diff", "show what translation does to one file")
    diff.add_argument("file", metavar="FILE")
    diff.add_argument(
        "--base-dir", dest="folder", metavar="DIR", help="what patterns and rules are relative to"
    )
    for each in (check, translate, diff):
        _add_tree_options(each)
    explain = command("explain", "describe a finding's code, or a CUDA name or header")
    explain.add_argument("subject", metavar="CODE-OR-NAME")
    configure = command("configure", "configure an unedited CUDA CMake project for AMD", allow_abbrev=False)
    configure.add_argument("-S", dest="source", metavar="SRC", help="the project's folder")
    configure.add_argument("-B", dest="build", metavar="BUILD", help="the build folder")
    configure.epilog = "All other arguments go to CMake."
    command("doctor", "show the toolchain, and what is missing from it")
    command("cmake-dir", "print the folder of the CMake module")
    return parser


def _add_tree_options(parser: ArgumentParser) -> None:
    for flag, (name, value, help) in _REPEATED.items():
        parser.add_argument(flag, dest=name, metavar=value, help=help, action="append")
    parser.add_argument("--override-dir", metavar="DIR", help="hand-written HIP files that join the tree")
    for flag, (choices, help) in _CHOICES.items():
        parser.add_argument(flag, choices=choices, type=str.lower, help=help)
    for flag, (default, help) in _NUMBERS.items():
        parser.add_argument(flag, type=int, metavar="NUMBER", help=f"{help}; default: {default}")
