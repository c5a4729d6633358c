"""`translate` beside its peers, after one edit, and on larger inputs."""

import shutil
import sys
import time
from pathlib import Path

from .timing import PYTHON_ALONE, Contender, compare, show

SUFFIXES = (".c", ".cc", ".cpp", ".cu", ".cuh", ".h", ".hpp")
PERL_SAMPLE = 10
# The package is imported by itself, so that the import of torch does not count against it.
_TORCH = """
import sys
sys.path.append(sys.argv[1])
from hipify.hipify_python import hipify
hipify(sys.argv[2], output_directory=sys.argv[3], show_progress=False, is_pytorch_extension=True)
"""


def sources_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in SUFFIXES and path.is_file())


def copy_files(files: list[Path], base: Path, destination: Path) -> Path:
    for file in files:
        copy = destination / file.relative_to(base)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return destination


def translating(source: Path, cores: int = 0) -> Contender:
    output = source.with_name(f"{source.name}.out")
    command = (Path(sys.executable).with_name("hipify-cmake"), "translate", source, "-o", output)
    return Contender(command, lambda: shutil.rmtree(output, ignore_errors=True), cores)


def against_peers(corpus: Path, torch: Path, perl: list[str], rounds: int) -> None:
    files, copy = sources_in(corpus), corpus.with_name("copy")

    def remove_copy() -> None:
        shutil.rmtree(copy, ignore_errors=True)

    ours, one_core, peer, limit = compare(
        rounds,
        translating(corpus),
        translating(corpus, cores=1),
        Contender((sys.executable, "-c", _TORCH, torch / "utils", corpus, copy), remove_copy),
        Contender(("cp", "-r", corpus, copy), remove_copy),
    )
    megabytes = sum(file.stat().st_size for file in files) / 1e6
    show(f"cold translation of {len(files)} files, {megabytes:.1f} MB", f"{ours.seconds:.3f} s")
    show("  PyTorch's hipify", f"{peer.seconds:.3f} s, {peer.seconds / ours.seconds:.1f} times ours")
    show(
        "  ours on one core",
        f"{one_core.seconds:.3f} s, PyTorch's is {peer.seconds / one_core.seconds:.1f} times that",
    )
    show("  cp -r", f"{limit.seconds:.3f} s, ours is {ours.seconds / limit.seconds:.1f} times that")

    sample = files[:: len(files) // PERL_SAMPLE][:PERL_SAMPLE]
    few = copy_files(sample, corpus, corpus.with_name("few"))
    each = ("sh", "-ec", 'for file; do "$0" "$file"; done', perl[-1], *map(str, sources_in(few)))
    ours, peer = compare(1, translating(few), Contender((*perl[:-1], *each)))
    show(
        f"  hipify-perl, on {PERL_SAMPLE} files at even steps through the list",
        f"{peer.seconds:.1f} s, {peer.seconds / ours.seconds:.0f} times ours on those",
    )


def after_one_edit(corpus: Path, rounds: int) -> None:
    source = copy_files(sources_in(corpus)[:500], corpus, corpus.with_name("edited"))
    units = sorted(source.rglob("*.cu"), key=lambda path: path.stat().st_size)
    edited = units[len(units) // 2]

    def edit() -> None:
        with edited.open("a") as file:
            file.write("cudaError_t edited();\n")
        pause()

    def pause() -> None:
        time.sleep(0.02)  # Both start on a machine that has just been idle.

    contenders = Contender(translating(source).command, edit), Contender(PYTHON_ALONE, pause)
    ours, alone = compare(10 * rounds, *contenders)
    show(
        "one edit among 500 files",
        f"{ours.seconds:.3f} s, {ours.seconds / alone.seconds:.1f} times python -c pass",
    )


def on_larger_inputs(corpus: Path, rounds: int) -> None:
    many = corpus.with_name("many")
    for number in range(10):
        shutil.copytree(corpus, many / str(number))
    text = b"\n".join(path.read_bytes() for path in sources_in(corpus) if path.suffix == ".cu")
    small, large = corpus.with_name("small"), corpus.with_name("large")
    for folder, copies in ((small, 1), (large, 10)):
        folder.mkdir()
        (folder / "all.cu").write_bytes(text * copies)
    titles = ("ten times the files", f"a file of ten times {len(text) / 1e6:.1f} MB")
    for title, pair in zip(titles, ((corpus, many), (small, large)), strict=True):
        base, tenfold = compare(rounds, *map(translating, pair))
        memory = f"{base.megabytes:.0f} MB to {tenfold.megabytes:.0f} MB"
        show(title, f"{tenfold.seconds / base.seconds:.1f} times the time; memory from {memory}")
