"""A hook, for what no rule can say: this one needs the file's name."""

from pathlib import PurePosixPath


def after(text: str, path: str) -> str:
    return text.replace("@ORIGIN@", PurePosixPath(path).stem)
