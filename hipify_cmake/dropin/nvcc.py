"""The stand-in toolkit's `nvcc`, for configure checks and custom commands. Targets are built without it."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from dataclasses import replace

from ..build.compile_commands import parse_flags
from ..errors import UserError
from ..options import Folder
from ..report.compiler import format_findings
from ..toolchain.flags import RUNTIME_HEADER, hip_unit_flags, host_unit_flags
from ..translate.codes.code import ERROR
from ..tree.files import UNIT_SUFFIXES, is_below, read_bytes, suffix, write_atomically
from ..tree.generate import Tree, translate_tree
from ..tree.verdict import Verdict
from . import nvcc_flags
from .cuda_libraries import is_toolkit_folder
from .nvcc_options import HOST_COMPILER
from .settings import version_text
from .toolkit import Toolkit

_NVIDIA_OUTPUT = r"--?(ptx|cubin|fatbin|optix-ir|ltoir|cuda|dlink|device-link|lib)"
_STOPS_EARLY = ("-c", "-E", "-M", "-MM", "-fsyntax-only")
_SPELLINGS = {"--compile": "-c", "--output-file": "-o", "--preprocess": "-E", "--shared": "-shared"}
_NAMES_A_FILE = ("-o", "-MF", "-MT", "-include")


def run(folder: str, *arguments: str) -> int:
    toolkit = Toolkit(folder)
    words = [_SPELLINGS.get(word, word) for word in arguments]
    asked = re.search(r"-Xcompiler[ =](--version|-dump(full)?version|-dumpmachine)", " ".join(words))
    if asked and toolkit.project["HIP_COMPILER"]:  # The question is for the host compiler.
        return subprocess.call([toolkit.project["HIP_COMPILER"], asked[1].replace("full", "")])
    if answer := _answer(toolkit, words):
        print(answer)
        return 0
    if refused := next((word for word in words if re.fullmatch(_NVIDIA_OUTPUT, word)), None):
        raise UserError(
            f"nvcc {refused} makes a file for NVIDIA's tools, which has no AMD form. "
            "Compile the source as a part of a target, or leave this step out for AMD."
        )
    if not toolkit.project["HIP_COMPILER"]:
        raise UserError("nvcc cannot compile with HIPIFY_PLATFORM=none. Configure for amd.")
    with tempfile.TemporaryDirectory(prefix="hipify-") as scratch:
        runs = not {"--run", "-run"}.isdisjoint(words)
        words = [word for word in words if word not in ("--run", "-run")]
        if runs and "-o" not in words:
            words += ["-o", f"{scratch}/a.out"]
        status = _compile(toolkit, words, f"{scratch}/tree")
        if status or not runs:
            return status
        return subprocess.call([os.path.abspath(words[words.index("-o") + 1])])


def _answer(toolkit: Toolkit, words: list[str]) -> str:
    version, capability = version_text(toolkit.options.cuda_version), toolkit.options.cuda_arch // 10
    if {"--version", "-V"} & set(words):
        release = f"release {version.rpartition('.')[0]}, V{version}"
        return (
            f"nvcc: a stand-in from hipify-cmake, which compiles for AMD\nCuda compilation tools, {release}"
        )
    if "__cmake_determine_cuda" in words:
        top = toolkit.folder
        return f'#$ TOP={top}\n#$ INCLUDES="-I{top}/include"\n#$ LIBRARIES= "-L{top}/lib64"'
    if {"--list-gpu-arch", "-arch-ls"} & set(words):
        return f"compute_{capability}"
    if {"--list-gpu-code", "-code-ls"} & set(words):
        return f"sm_{capability}"
    if {"--help", "-h"} & set(words):
        return f"Takes nvcc's common options. Architectures: 'compute_{capability}','sm_{capability}'."
    return ""


def _compile(toolkit: Toolkit, words: list[str], tree: str) -> int:
    if {"-dc", "--device-c"} & set(words):
        words = [*words, "-c"]
    links = not set(_STOPS_EARLY) & set(words)
    kept = []
    for flag in nvcc_flags.translate(words, compiler=toolkit.project["HIP_COMPILER"]):
        given = words[flag.start : flag.start + flag.count]
        is_for_linker = links and re.match(r"-[lL](?!ineinfo|to$|dir)|-Xlinker$", given[0])
        # Naming /usr/include would put it before the C++ library's own folder.
        groups = [group for group in flag.groups if group != ["-isystem", "/usr/include"]]
        kept += given if is_for_linker else [word for group in groups for word in group]
        for option in (option for option, reason in flag.dropped.items() if reason == HOST_COMPILER):
            if option.startswith("--"):  # GCC's own have one dash.
                raise UserError(f"nvcc: unknown option '{option}'. Correct it, or leave it out.")
            print(f"hipify-cmake: dropped {option}: {HOST_COMPILER}.", file=sys.stderr)
    kept = [word for word in kept if not (word.startswith("-I") and is_toolkit_folder(word[2:]))]
    is_all_cuda = "-x cu" in " ".join(words) or "-x=cu" in words
    units = {
        at: os.path.abspath(word)
        for at, word in enumerate(kept)
        if suffix(word) in UNIT_SUFFIXES and word[0] != "-" and (not at or kept[at - 1] not in _NAMES_A_FILE)
    }
    translated = _translate(toolkit, list(units.values()), kept, tree) if units else None
    if units and not translated:
        return 1
    twins, mirror, least = dict[str, str](), [], 0
    if translated:
        twins = {f"{tree}/{twin}": record.source for twin, record in translated.records.items()}
        mirror = [
            f"-I{translated.inputs.layout.counterpart(each.path)}" for each in translated.search.paths[0]
        ]
        least = translated.inputs.rocm.least_standard(translated.libraries)
    command = [toolkit.project["HIP_COMPILER"], *mirror, *_hip_options(toolkit)]
    twin_of = {source: twin for twin, source in twins.items()}
    for at, word in enumerate(kept):
        if at in units and (is_all_cuda or suffix(word) == ".cu"):
            command += ["-x", "hip", twin_of[units[at]], "-x", "none"][: 5 if kept[at + 1 :] and links else 3]
            command += RUNTIME_HEADER
        else:
            command.append(twin_of[units[at]] if at in units else word)
    asked = [word[-2:] for word in kept if word.startswith("-std=")]
    if asked and asked[-1] < str(least):
        command.append(f"-std=gnu++{least}")
    if links:
        files = [file for file in toolkit.files.values() if file]
        command += ["--hip-link", f"-L{toolkit.folder}/lib64", "-x", "none", "-Wl,--as-needed", *files]
        command += [f"-Wl,-rpath,{folder}" for folder in dict.fromkeys(map(os.path.dirname, files))]
    status = subprocess.call(command)
    _name_originals(kept, twins)
    return status


def _hip_options(toolkit: Toolkit) -> list[str]:
    options, project = toolkit.options, toolkit.project
    return [
        *host_unit_flags(options.cuda_version, options.cuda_arch, options.rocm_includes, options.cccl_dir),
        *hip_unit_flags(project.entries("HIP_ARCHITECTURES"), project.is_on("FAST_ATOMICS")),
        "-Wno-unused-command-line-argument",
        *shlex.split(project["HIP_FLAGS"]),
    ]


def _translate(toolkit: Toolkit, sources: list[str], words: list[str], output: str) -> Tree | None:
    """None if the code would give a wrong answer."""
    flags, options = parse_flags(words, os.getcwd()), toolkit.options
    is_in_project = all(
        is_below(path, options.base_dir) or is_below(path, options.binary_dir) for path in sources
    )
    system = [Folder(path, is_system=True) for path in flags.system_dirs if not is_toolkit_folder(path)]
    own = map(Folder, (*flags.quote_dirs, *options.include_dirs, *flags.include_dirs))
    tree = translate_tree(
        replace(
            options,
            base_dir=options.base_dir if is_in_project else os.path.dirname(sources[0]),
            output_dir=output,
            sources=tuple(sources),
            architectures=tuple(toolkit.project.entries("HIP_ARCHITECTURES")),
            search_paths=((*own, *(each for each in system if each.path not in options.rocm_includes)),),
            definitions=tuple(flags.definitions),
            unit_definitions=tuple(flags.definitions),
        )
    )
    findings = [finding for finding in Verdict(tree).findings if not finding.code.startswith("unused-")]
    sys.stderr.write(format_findings(findings))
    if any(finding.severity == ERROR and finding.kind.wrong_answer for finding in findings):
        return None
    if excluded := set(sources) - {record.source for record in tree.records.values()}:
        raise UserError(f"{min(excluded)}: this file is excluded from translation. Do not give it to nvcc.")
    return tree


def _name_originals(words: list[str], twins: dict[str, str]) -> None:
    """The twins are gone after this run, so a depfile must name their sources."""
    option = "-MF" if "-MF" in words else "-o" if {"-M", "-MM"} & set(words) else ""
    if option in words and os.path.isfile(path := words[words.index(option) + 1]):
        text = os.fsdecode(read_bytes(path))

        def original(match: re.Match[str]) -> str:
            source = twins.get(os.path.normpath(match[0].replace("\\ ", " ")))
            return source.replace(" ", "\\ ") if source else match[0]

        write_atomically(os.path.abspath(path), os.fsencode(re.sub(r"(?:\\ |[^\s\\])+", original, text)))
