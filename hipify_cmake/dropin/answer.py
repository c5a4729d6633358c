"""The CMake code that answers a survey."""

from __future__ import annotations

from ..build.cmake_text import quote
from . import genex
from .linking import openmp_runtime
from .settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .survey import Survey

# Hides a usage requirement from converted targets, which get their own form of it.
UNLESS_CONVERTED = "$<NOT:$<BOOL:$<TARGET_PROPERTY:HIPIFY_IS_CONVERTED>>>"


class Answer:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self.openmp_runtime = openmp_runtime(survey)
        self._calls: list[str] = []
        self._dropped: dict[str, dict[str, str]] = {}

    def call(self, command: str, *arguments: str) -> None:
        self._calls.append(f"{command}({' '.join(map(quote, arguments))})\n")

    def set(self, target: str, property: str, value: str) -> None:
        if value != genex.join(self._survey.targets[target].entries(property)):
            self.call("set_property", "TARGET", target, "PROPERTY", property, value)

    def settings(self, place: str, is_file: bool = False) -> Settings:
        """What these drop is reported at the end."""
        settings = Settings(place, self._survey.facts, int(self._survey.project["CUDA_VERSION"]), is_file)
        settings.dropped = self._dropped.setdefault(place, {})
        target = self._survey.targets.get(place)
        settings.may_be_for_clang = bool(target and target["HIPIFY_TREES"])
        settings.has_openmp = bool(self.openmp_runtime)
        settings.compiler = self._survey.project["HIP_COMPILER"]
        return settings

    def finish(self) -> str:
        """There is one message for each dropped option, however many values and places it has."""
        uses: dict[tuple[str, str], list[tuple[str, str]]] = {}
        for place, options in self._dropped.items():
            for option, reason in options.items():
                uses.setdefault((option.partition("=")[0], reason), []).append((option, place))
        for (_, reason), pairs in uses.items():
            what, where = (_some(list(dict.fromkeys(column))) for column in zip(*pairs, strict=True))
            self.call("message", "STATUS", f"hipify-cmake: dropped {what} (in {where}): {reason}.")
        return "".join(self._calls)


def _some(names: list[str]) -> str:
    return ", ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more"
