"""The arguments that `translate`, `check` and `diff` share, and the `Options` that they make."""

import os
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from ..errors import UserError
from ..options import CHOICES, Options
from ..toolchain.libcudacxx import find_libcudacxx
from ..toolchain.perl import find_perl
from ..toolchain.rocm import find_root
from ..toolchain.torch import ASSUMED_GENERATION, FOLDER_VARIABLE, find_torch
from ..tree.files import is_below

_REPEATED = (
    ("--glob", "globs", "PATTERN", "files to take, as gitignore patterns; default: all C, C++ and CUDA"),
    ("--exclude", "excludes", "PATTERN", "files to leave out, on top of .hipifyignore"),
    ("--overrides", "overrides", "PATTERN", "hand-written HIP files, which keep their own paths in the tree"),
    ("--override-dir", "override_dirs", "DIR", "a folder of hand-written HIP files, laid out like the tree"),
    ("--rules", "rules", "FILE", "a rules file, in TOML"),
    ("--hooks", "hooks", "FILE", "a Python file whose functions change the text"),
    ("-I", "include_dirs", "DIR", "a folder in which to look for included headers"),
    ("-D", "definitions", "NAME[=VALUE]", "a macro that the build defines, to decide #if branches"),
    ("--arch", "architectures", "GFX", "a GPU architecture that the build is for, such as gfx942"),
)
_SINGLE = {
    "blas": "the library that cuBLAS becomes; default: hipblas",
    "warp_size": "a warp has 32 lanes, as on NVIDIA, or with native the hardware's width; default: 32",
    "profile": "also translate PyTorch's own names and headers",
    "engine": "which translator renames CUDA's names: ours, or AMD's hipify-perl; default: builtin",
    "cuda_version": f"what CUDART_VERSION and CUDA_VERSION read as; default: {Options.cuda_version}",
    "cuda_arch": f"what __CUDA_ARCH__ reads as; default: {Options.cuda_arch}",
}


def add_tree_arguments(parser: ArgumentParser) -> None:
    for flag, name, value, help in _REPEATED:
        # An empty folder for overrides is none, as from an unset variable.
        kind = os.path.abspath if value in ("FILE", "DIR") and name != "override_dirs" else str
        parser.add_argument(flag, dest=name, metavar=value, help=help, type=kind, action="append", default=[])
    for name, help in _SINGLE.items():
        value = "|".join(CHOICES.get(name, ["NUMBER"]))
        parser.add_argument(
            f"--{name.replace('_', '-')}", metavar=value, help=help, default=getattr(Options, name)
        )


def options_from(arguments: Namespace, folder: str, output: str = "") -> Options:
    """Options for the sources in `folder`, against the ROCm that is installed."""
    base, root = os.path.abspath(folder), find_root()
    lists = {name: tuple(getattr(arguments, name)) for _, name, _, _ in _REPEATED}
    lists["override_dirs"] = tuple(dict.fromkeys(map(os.path.abspath, filter(None, lists["override_dirs"]))))
    options = Options(
        base_dir=base,
        output_dir=output and os.path.abspath(output),
        selects_all=True,
        guessed_dirs=(base, *filter(os.path.isdir, [f"{base}/include"])),
        rocm_includes=(f"{root}/include",) if root else (),
        unit_definitions=tuple(arguments.definitions),
        **lists,  # type: ignore[arg-type]
        **{name: getattr(arguments, name) for name in _SINGLE},
    )
    for path in (*options.override_dirs, *options.include_dirs):
        if not os.path.isdir(path):
            raise UserError(f"{path}: there is no such folder. Correct its name.")
    return replace(
        options,
        cccl_dir=find_libcudacxx(options.rocm_includes),
        perl=find_perl(root) if options.engine == "perl" else "",
        profile_variant=_torch_generation() if options.profile == "torch" else "",
    )


def options_for_file(arguments: Namespace, file: str, base: str = "") -> Options:
    """For one source and its headers. The base is the current folder, if a relative path led from there."""
    path = os.path.abspath(file)
    folder, is_here = os.path.dirname(path), is_below(path, os.getcwd()) and not os.path.isabs(file)
    options = options_from(arguments, base or (os.getcwd() if is_here else folder))
    nearby = filter(os.path.isdir, [folder, f"{folder}/include", f"{os.path.dirname(folder)}/include"])
    guessed = tuple(dict.fromkeys([*options.guessed_dirs, *nearby]))
    return replace(options, sources=(path,), globs=(), selects_all=False, guessed_dirs=guessed)


def _torch_generation() -> str:
    """Any build of PyTorch tells which names its ROCm build has."""
    if torch := find_torch():
        return torch.generation()
    print(
        f"hipify-cmake: no PyTorch was found, so the names of generation {ASSUMED_GENERATION} are assumed, "
        f"as in PyTorch 2.13. Set {FOLDER_VARIABLE} to the folder of another.",
        file=sys.stderr,
    )
    return ASSUMED_GENERATION
