"""NVIDIA's CUDA samples: which there are, and where their files lie."""

import argparse
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parents[2]


class Sample(NamedTuple):
    folder: str
    status: str
    units: list[str]

    def sources(self, examples: Path) -> list[Path]:
        return [(examples / "Samples" / self.folder / unit).resolve() for unit in self.units]

    def include_dirs(self, examples: Path) -> list[Path]:
        folder = examples / "Samples" / self.folder
        return [path for path in (examples / "Common", folder, folder / "inc") if path.is_dir()]


def rows_of(table: str) -> list[list[str]]:
    lines = Path(__file__).with_name(table).read_text().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def samples_with(*statuses: str) -> dict[str, Sample]:
    rows = rows_of("samples.tsv")
    return {Path(row[0]).name: Sample(row[0], row[1], row[2].split()) for row in rows if row[1] in statuses}


def examples_folder(argument: str) -> Path:
    if not Path(argument, "Samples").is_dir():
        raise argparse.ArgumentTypeError(
            f"{argument} has no folder Samples; tools/samples/fetch prints one that has"
        )
    return Path(argument).resolve()
