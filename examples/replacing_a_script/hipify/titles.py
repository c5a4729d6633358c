"""A module beside the hook, which the project's other tools could share."""

from pathlib import PurePosixPath


def title_of(path: str) -> str:
    return PurePosixPath(path).stem.title()
