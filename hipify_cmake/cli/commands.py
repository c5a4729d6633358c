"""For the commands that end by running one of the user's."""

import os
import signal
from argparse import Namespace
from collections.abc import Mapping
from typing import NoReturn

from ..errors import UserError


def command_of(arguments: Namespace, complaint: str) -> list[str]:
    command: list[str] = arguments.words[1:] if arguments.words[:1] == ["--"] else arguments.words
    if not command or not command[0]:
        raise UserError(complaint)
    return command


def become(command: list[str], changes: Mapping[str, str], remedy: str) -> NoReturn:
    """The command takes this process's place, so its output, signals and exit status are its own."""
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    try:
        os.execvpe(command[0], command, os.environ | changes)
    except OSError as error:
        raise UserError(f"{command[0]}: this cannot be run ({error.strerror}). {remedy}") from error
