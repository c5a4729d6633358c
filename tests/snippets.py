"""Translates a snippet in this process, with no files and against the assumed ROCm."""

from functools import cache

from hipify_cmake.mappings.table import Table
from hipify_cmake.toolchain.rocm import Rocm
from hipify_cmake.translate.result import ELSEWHERE
from hipify_cmake.translate.rules import Rules
from hipify_cmake.translate.settings import Settings
from hipify_cmake.translate.translator import Translator


def new_translator(**choices):
    settings, rocm = Settings(**choices), Rocm([])
    return Translator(settings, Table(settings.variants, rocm), Rules(), rocm.library_of_header)


@cache
def translator(**choices):
    tuned = new_translator(**choices)
    tuned.tune()
    return tuned


def translate(text, path="a.cu", **choices):
    data = text if isinstance(text, bytes) else text.encode()
    return translator(**choices).translate(data, path, lambda name, quoted: (ELSEWHERE, "", ""))


def translated(text, path="a.cu", **choices):
    return translate(text, path, **choices).data.decode()


def findings(text, path="a.cu", **choices):
    """Each finding as (code, severity, line)."""
    return [finding[:3] for finding in translate(text, path, **choices).findings]
