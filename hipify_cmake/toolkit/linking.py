"""What a host compiler needs in order to link translated code."""

import os
import re
from collections.abc import Sequence
from itertools import pairwise

from ..dropin.cuda_libraries import is_toolkit_folder, library_named
from ..toolchain.compiler import openmp_runtime, run_tool
from ..toolchain.device_code import architectures_in, link_device_code
from ..toolchain.flags import HEADERS, host_unit_flags
from .model import Toolkit


def links_cuda(words: Sequence[str]) -> bool:
    return any(library_named(word) for word in words if word.startswith("-l") or "/lib" in word)


def adapt_link(toolkit: Toolkit, words: Sequence[str], scratch: str) -> list[str]:
    """The same link against the stand-in's libraries, with what the objects need from ROCm's compiler."""
    words = [_in_stand_in(word) for word in words]
    inputs = input_files(words)
    used, wanted = _symbols_of(inputs)
    # A wheel of PyTorch brings a HIP runtime of its own, and its streams mean nothing to another.
    first = [
        f"{top}/libamdhip64.so" for top in _values_of("-L", words) if os.path.exists(f"{top}/libc10_hip.so")
    ]
    if any(symbol.startswith("__kmpc_") for symbol in wanted):  # It must win over GCC's.
        first.append(openmp_runtime(toolkit.compiler))
    last = []
    if missing := _of_device_code(wanted):
        # A file with no kernel asks for no GPU binary, but others may call its device functions.
        unlinked = [path for path in inputs if _of_device_code(used[path]) <= missing]
        last.append(link_device_code_of(toolkit, unlinked, scratch))
    if any(re.fullmatch(r"(hipifyDnn|cudnn)\w+ForC", symbol) for symbol in wanted):
        last += [_cudnn_for_c(toolkit, scratch), "-lstdc++"]
    return [
        f"-L{toolkit.folder}/lib64",
        *_in_state("--no-as-needed", list(filter(os.path.exists, first))),
        *words,
        *("-x", "none", *last),
        # Like nvcc's own, a PyTorch extension's link leaves out the libraries that PyTorch will have loaded.
        *_in_state("--as-needed", list(filter(None, toolkit.libraries.values()))),
        *(word for folder in toolkit.run_paths for word in ("-Xlinker", f"-rpath={folder}")),
    ]


def link_device_code_of(toolkit: Toolkit, files: Sequence[str], scratch: str) -> str:
    """An object with the GPU binary for the relocatable device code of some objects and archives."""
    holders = [os.path.abspath(file) for file in files if architectures_in(file)]
    archives = [file for file in holders if file.endswith(".a")]
    objects = [file for file in holders if file not in archives]
    if objects:  # Outside an archive, their host code would come along.
        archives.insert(0, f"{scratch}/objects.a")
        run_tool("ar", "qcsD", archives[0], *objects)
    return link_device_code(archives, [toolkit.compiler, *toolkit.hip_flags], scratch)


def input_files(words: Sequence[str]) -> list[str]:
    """The objects and archives of a link. Only the folders that it names are searched."""
    pairs, folders = pairwise(["", *words]), _values_of("-L", words)
    files = [word for before, word in pairs if before != "-o" and word.endswith((".o", ".a", ".obj", ".lo"))]
    for name in _values_of("-l", words):
        names = [name[1:]] if name.startswith(":") else [f"lib{name}.so", f"lib{name}.a"]
        found = filter(os.path.isfile, (f"{top}/{each}" for top in folders for each in names))
        files.append(next(found, ""))
    return [file for file in dict.fromkeys(files) if _is_object_code(file)]


def _values_of(option: str, words: Sequence[str]) -> list[str]:
    """Each value may be joined to the option, or be the next word."""
    return [
        word if before == option else word[2:]
        for before, word in pairwise(["", *words])
        if option in (before, word[:2]) and word != option
    ]


def _is_object_code(path: str) -> bool:
    if path.endswith(".so") or not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return file.read(7).startswith((b"\x7fELF", b"!<arch>"))


def _of_device_code(symbols: set[str]) -> set[str]:
    return {symbol for symbol in symbols if symbol.startswith(("__hip_fatbin", "__hip_gpubin_handle"))}


def _symbols_of(files: Sequence[str]) -> tuple[dict[str, set[str]], set[str]]:
    """The symbols that each file uses, and those among them that no file defines."""
    used, defined = {file: set[str]() for file in files}, set[str]()
    for file in files:
        for name, kind in re.findall(r"(?m)^(\S+) (\w)", run_tool("nm", "-gP", os.path.abspath(file))):
            (used[file] if kind == "U" else defined).add(name)
    return used, set[str]().union(*used.values()) - defined


def _in_stand_in(word: str) -> str:
    """A build may name a library by its path in a CUDA toolkit, which need not be installed."""
    is_path = "/" in word and not word.startswith("-")
    library = library_named(word) if is_path and re.search(r"\.(a|so[.\d]*)$", word) else None
    is_of_cuda = library and (not os.path.exists(word) or is_toolkit_folder(os.path.dirname(word)))
    return f"-l{library}" if is_of_cuda else word


def _in_state(state: str, files: list[str]) -> list[str]:
    return [f"-Wl,--push-state,{state}", *files, "-Wl,--pop-state"] if files else []


def _cudnn_for_c(toolkit: Toolkit, scratch: str) -> str:
    options, output = toolkit.options, f"{scratch}/for_c.o"
    flags = host_unit_flags(options.cuda_version, options.cuda_arch, options.rocm_includes)
    run_tool(toolkit.compiler, *flags, "-O2", "-fPIC", "-c", f"{HEADERS}/hipify/dnn/for_c.cpp", "-o", output)
    return output
