"""A random project whose program prints which headers each unit has seen, and random edits to it.

Files use the name `cudaErrorNotReady`. The plain build defines it, and ours defines only `hipErrorNotReady`.
So a file that reaches the compiler untranslated fails, and no unit has to read a large header.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

CUDA_NAME, HIP_NAME = "cudaErrorNotReady", "hipErrorNotReady"
WAYS = ("drop-in", "hipify_target", "hipify_add")
# Few names in many folders, so that the order of the search matters. A header includes only later names.
_NAMES = ("a.h", "b.cuh", "sub/c.h", "d.h", "e.inc")
_FOLDERS = ("one", "two", "three", "a b", "../beside", ".")
_SYSTEM, _GENERATED = "vendor", "${CMAKE_BINARY_DIR}/made"
_HEADERS = [f"{folder}/{name}" for folder in (*_FOLDERS, _SYSTEM, "src") for name in _NAMES]
_MADE, _WRAPPED = "made.in", "d.h"
_HEADERS.remove(f"{_SYSTEM}/{_WRAPPED}")


def _identifier(path: str) -> str:
    return re.sub(r"\W", "_", path)


@dataclass
class Target:
    name: str
    units: list[str]
    # Commands for the target, each without its name: ("target_include_directories", "PUBLIC one").
    settings: list[tuple[str, str]] = field(default_factory=list)
    # The include folder of a single unit.
    of_unit: dict[str, str] = field(default_factory=dict)


class RandomProject:
    def __init__(self, folder: Path, seed: int, way: str) -> None:
        self.folder, self.way, self._random = folder, way, Random(seed)
        self._made_name = self._random.choice(_NAMES[2:])
        self._is_unity = self._random.random() < 0.25
        self._includes_current_dir = self._random.random() < 0.3
        self._targets = [Target(name, [f"{name}_0", f"{name}_1"]) for name in ("low", "high", "app")]
        for path in self._random.sample(_HEADERS, len(_HEADERS) // 2):
            self._write_header(path)
        self.edit_generated_header()
        for target in self._targets:
            self._write(f"src/{target.name}_pch.h", self._includes(_NAMES[3:]))
            self._choose_settings(target)
            for unit in target.units:
                self._write_unit(unit)
        self._write_lists()

    def edit(self) -> str:
        """Makes one edit, and tells which."""
        edits = [
            *[self.write_header, self.delete_header] * 3,
            *[self.edit_unit] * 2,
            self.edit_generated_header,
            self.add_or_remove_unit,
            self.change_settings,
        ]
        edit = self._random.choice(edits)
        return f"{edit.__name__} {edit()}"

    def write_header(self) -> str:
        self._write_header(path := self._random.choice(_HEADERS))
        return path

    def delete_header(self) -> str:
        path = self._random.choice([path for path in _HEADERS if (self.folder / path).exists()] or _HEADERS)
        (self.folder / path).unlink(missing_ok=True)
        return path

    def edit_unit(self) -> str:
        self._write_unit(unit := self._random.choice(self._random.choice(self._targets).units))
        return unit

    def edit_generated_header(self) -> str:
        self._write(_MADE, self._header(_MADE, self._made_name))
        return _MADE

    def add_or_remove_unit(self) -> str:
        target = self._random.choice(self._targets)
        if (unit := f"{target.name}_2") in target.units:
            target.units.remove(unit)
            (self.folder / f"src/{unit}.cpp").unlink()
        else:
            target.units.append(unit)
            self._write_unit(unit)
        self._write_lists()
        return unit

    def change_settings(self) -> str:
        self._choose_settings(target := self._random.choice(self._targets))
        self._write_lists()
        return target.name

    def _choose_settings(self, target: Target) -> None:
        random, settings = self._random, []
        for folder in random.sample([*_FOLDERS, _GENERATED], 3):
            path = folder if folder == _GENERATED else f"${{CMAKE_SOURCE_DIR}}/{folder}"
            form = random.choice(["{}", "{}", "$<BUILD_INTERFACE:{}>", "$<$<CONFIG:Debug>:{}>"])
            scope = random.choice(["PUBLIC", "PRIVATE", "BEFORE PRIVATE"])
            settings.append(("target_include_directories", f'{scope} "{form.format(path)}"'))
        if random.random() < 0.4:
            words = f"SYSTEM {random.choice(['PUBLIC', 'PRIVATE'])} {_SYSTEM}"
            settings.insert(random.randrange(4), ("target_include_directories", words))
        if random.random() < 0.3:
            settings.append(("target_precompile_headers", f"PRIVATE src/{target.name}_pch.h"))
        settings.append(("target_compile_definitions", f'PRIVATE CHOSEN="{random.choice(_NAMES)}"'))
        target.settings = settings
        target.of_unit = {target.units[0]: random.choice(_FOLDERS)} if random.random() < 0.3 else {}

    def _includes(self, names: tuple[str, ...]) -> str:
        """Each is optional, so the project builds whichever headers exist."""
        text = ""
        for name in self._random.sample(names, min(len(names), self._random.randrange(4))):
            header = self._random.choice([f"<{name}>", f'"{name}"'])
            text += f"#if __has_include({header})\n#include {header}\n#endif\n"
        return text

    def _header(self, path: str, name: str) -> str:
        text = "#pragma once\n" + self._includes(_NAMES[_NAMES.index(name) + 1 :])
        # docs/reference/cmake.md tells why not all headers may wrap another.
        may_wrap = name == _WRAPPED and self.way != "hipify_target" and not path.startswith("src/")
        if self._random.random() < 0.6 and may_wrap:
            text += f"#if __has_include_next(<{name}>)\n#include_next <{name}>\n#endif\n"
        value = f"{self._random.randrange(1000)} + {self._random.choice([CUDA_NAME, '0'])}"
        # The type is an error if a unit gets both the original and its translation.
        return f"{text}struct Once_{_identifier(path)} {{}};\n#define SEEN_{_identifier(path)} ({value})\n"

    def _write_header(self, path: str) -> None:
        self._write(path, self._header(path, next(name for name in _NAMES if path.endswith(f"/{name}"))))

    def _write_unit(self, unit: str) -> None:
        text = self._includes(_NAMES)
        if self._random.random() < 0.3:
            text += "#if __has_include(CHOSEN)\n#include CHOSEN\n#endif\n"
        text += f'extern "C" int printf(const char*, ...);\nvoid {unit}() {{\n'
        text += f'  printf("{unit} %d\\n", {self._random.randrange(1000)} + {CUDA_NAME});\n'
        for seen in (f"SEEN_{_identifier(path)}" for path in (*_HEADERS, _MADE)):
            text += f'#ifdef {seen}\n  printf("{unit} {seen} %d\\n", {seen});\n#endif\n'
        self._write(f"src/{unit}.cpp", text + "}\n")

    def _write_lists(self) -> None:
        made = f"{_GENERATED}/{self._made_name}"
        lines = [
            "cmake_minimum_required(VERSION 3.25)",
            "project(random LANGUAGES CXX)",
            f"set(CMAKE_UNITY_BUILD {self._is_unity})",
            f"set(CMAKE_INCLUDE_CURRENT_DIR {self._includes_current_dir})",
            "if(NOT PLAIN)",
            "  find_package(CUDAToolkit REQUIRED)" if self.way == "drop-in" else "  include(HipifyTargets)",
            "endif()",
            f"add_custom_command(OUTPUT {made} DEPENDS {_MADE}",
            f"  COMMAND ${{CMAKE_COMMAND}} -E copy ${{CMAKE_SOURCE_DIR}}/{_MADE} {made})",
        ]
        for target in self._targets:
            lines += self._lines_of(target, made)
        lines += ["target_link_libraries(high PUBLIC low)", "target_link_libraries(app PRIVATE high)"]
        lines.append('set_property(TARGET app PROPERTY RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")')
        self._write("CMakeLists.txt", "\n".join(lines) + "\n")
        units = [unit for target in self._targets for unit in target.units]
        calls = "".join(f"  void {unit}();\n  {unit}();\n" for unit in units)
        self._write("src/main.cpp", f"int main() {{\n{calls}}}\n")

    def _lines_of(self, target: Target, made: str) -> list[str]:
        name, kind = target.name, "executable" if target.name == "app" else "library"
        files = " ".join(f"src/{unit}.cpp" for unit in (*target.units, *["main"] * (name == "app")))
        files += f" {made}" * (name == "low")
        plain = f"add_{kind}({name} {files})"
        ours = {
            "drop-in": f"{plain}\n  target_link_libraries({name} PRIVATE CUDA::cudart)",
            "hipify_target": f"{plain}\n  hipify_target({name})",
            "hipify_add": f"hipify_add_{kind}({name} SOURCES {files})",
        }
        return [
            *("if(PLAIN)", f"  {plain}", "else()", f"  {ours[self.way]}", "endif()"),
            *(f"{command}({name} {words})" for command, words in target.settings),
            *(
                f"set_property(SOURCE src/{unit}.cpp PROPERTY INCLUDE_DIRECTORIES "
                f'"${{CMAKE_SOURCE_DIR}}/{path}")'
                for unit, path in target.of_unit.items()
            ),
        ]

    def _write(self, name: str, text: str) -> None:
        path = self.folder / name
        self.folder.mkdir(parents=True, exist_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
