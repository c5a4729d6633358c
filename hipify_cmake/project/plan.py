"""The plan that answers a survey: a list of CMake's own commands, whose arguments are plain text.

It is not JSON, because string(JSON) parses the whole document anew for each value that it gives.
"""

from collections.abc import Iterable

from ..dropin import genex
from ..dropin.settings import Settings
from ..errors import UserError
from ..toolchain.compiler import openmp_runtime
from .survey import Properties, Survey


def command(name: str, *arguments: str) -> str:
    def quote(text: str) -> str:
        equals = "="
        while f"]{equals}]" in f"{text}]":
            equals += "="
        return f"[{equals}[{text}]{equals}]"

    return f"{name}({' '.join(map(quote, arguments))})\n"


def check_path(path: str) -> str:
    """Refuse a path that CMake's lists or generator expressions would take apart."""
    unfit = [character for character in ';<>"\\\n\r' if character in path]
    if path.count("[") != path.count("]"):
        unfit.append("[" if "[" in path else "]")
    if unfit:
        raise UserError(f"{path!r}: CMake cannot build a path that holds {unfit[0]!r}. Rename or exclude it.")
    return path


class Plan:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.openmp_runtime = openmp_runtime(survey.project["HIP_COMPILER"])
        # The properties of the project's targets, as they will be.
        self.targets = {name: Properties(target) for name, target in survey.own_targets.items()}
        # What the survey has yet to tell, as commands that add it.
        self.questions: list[str] = []
        self._calls: list[str] = []
        self._dependencies: list[str] = []
        self._dropped: dict[str, dict[str, str]] = {}

    def call(self, name: str, *arguments: str) -> None:
        self._calls.append(command(name, *arguments))

    def say(self, severity: str, text: str) -> None:
        # CMake wraps every line that is not indented.
        self.call("message", severity, f"hipify-cmake: {text}".replace("\n", "\n "))

    def watch_files(self, *paths: str) -> None:
        """CMake runs again when one of them changes."""
        self.call("set_property", "DIRECTORY", "APPEND", "PROPERTY", "CMAKE_CONFIGURE_DEPENDS", *paths)

    def ask_if_generated(self, paths: Iterable[str]) -> None:
        if unknown := [check_path(path) for path in paths if path not in self.survey.generated]:
            self.questions.append(command("_hipify_note_generated", ";".join(unknown)))

    def ask_for_properties(self, name: str, paths: Iterable[str]) -> None:
        target = self.survey.targets[name]
        if unknown := ";".join(check_path(path) for path in paths if not self.survey.source(name, path)):
            self.questions.insert(
                0, command("_hipify_note_sources", target["SOURCE_DIR"], target["BINARY_DIR"], unknown)
            )

    def append(self, name: str, property: str, *values: object) -> None:
        self.targets[name][property] = genex.join([self.targets[name][property], *values])

    def prepend(self, name: str, property: str, *values: object) -> None:
        self.targets[name][property] = genex.join([*values, self.targets[name][property]])

    def add_usage(self, name: str, property: str, *values: str) -> None:
        """For the target and its consumers. target_link_libraries would forbid users its other signature."""
        self.append(name, f"INTERFACE_{property}", *values)
        if self.compiles(name):
            self.append(name, property, *values)

    def add_system_folders(self, name: str, *folders: str) -> None:
        self.append(name, "INTERFACE_INCLUDE_DIRECTORIES", *folders)
        self.append(name, "INTERFACE_SYSTEM_INCLUDE_DIRECTORIES", *folders)
        if self.compiles(name) and folders:
            self.call("target_include_directories", name, "SYSTEM", "PRIVATE", *folders)

    def target(self, name: str) -> Properties:
        """As it will be. An imported target stays as it is."""
        return self.targets.get(name, self.survey.targets[name])

    def compiles(self, name: str) -> bool:
        return self.targets[name]["TYPE"] != "INTERFACE_LIBRARY"

    def depend(self, name: str, others: Iterable[str]) -> None:
        if others := list(dict.fromkeys(others)):
            self._dependencies.append(command("add_dependencies", name, *others))

    def fail_when_built(self, name: str, cause: str, message: str) -> None:
        """Only this target fails, so that the rest of the project can still be built."""
        failing, cmake = f"{name}_hipify_needs_{cause}", ("COMMAND", self.survey.project["COMMAND"], "-E")
        call = command("add_custom_target", failing, *cmake, "echo", message, *cmake, "false", "VERBATIM")
        if not any(each.startswith(command("add_custom_target", failing)[:-2]) for each in self._calls):
            self._calls.append(call)
            self.depend(name, [failing])

    def settings(self, place: str, may_be_for_clang: bool = False, is_file: bool = False) -> Settings:
        """What these drop is reported at the end."""
        return Settings(
            *(place, self.survey.facts, int(self.survey.project["CUDA_VERSION"]), is_file, may_be_for_clang),
            has_openmp=bool(self.openmp_runtime),
            compiler=self.survey.project["HIP_COMPILER"],
            dropped=self._dropped.setdefault(place, {}),
        )

    def code(self) -> str:
        self._report_dropped()
        changes = []
        for name, target in self.targets.items():
            for property, value in target.items():
                old = self.survey.targets[name][property]
                if old and value.startswith(f"{old};"):
                    change = ("APPEND", "PROPERTY", property, value[len(old) + 1 :])
                    changes.append(command("set_property", "TARGET", name, *change))
                elif value != old:
                    changes.append(command("set_property", "TARGET", name, "PROPERTY", property, value))
        return "".join((*changes, *self._calls, *self._dependencies))

    def _report_dropped(self) -> None:
        """There is one message for each dropped option, however many values and places it has."""
        uses: dict[tuple[str, str], list[tuple[str, str]]] = {}
        for place, options in self._dropped.items():
            for option, reason in options.items():
                uses.setdefault((option.partition("=")[0], reason), []).append((option, place))
        for (_, reason), pairs in uses.items():
            what, where = (_some(list(dict.fromkeys(column))) for column in zip(*pairs, strict=True))
            self.say("STATUS", f"dropped {what} (in {where}): {reason}.")


def _some(names: list[str]) -> str:
    return ", ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more"
