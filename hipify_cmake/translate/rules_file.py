"""Reads a TOML rules file, and says where it is wrong."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from typing import Any, NoReturn

from ..errors import UserError, suggest
from .codes import all_codes
from .patterns import Pattern, Patterns
from .rules import Rename, Replacement, Rules

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_IDENTIFIER = re.compile(r"[^\W\d]\w*")
_ONE_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+")


def read_rules(path: str, text: str, rules: Rules) -> None:
    """Add the rules of one file. For one name or include, a later file wins."""
    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        place = f"{path}:{line[1] if line else text.rstrip().count(chr(10)) + 1}"
        raise UserError(f"{place}: this is not valid TOML: {error}. Correct that line.") from None
    _require_utf8(path, text, document)
    _Reader(path, text, rules).read(document)


def _require_utf8(path: str, text: str, document: dict[str, Any]) -> None:
    """Comments may be in any encoding. A rule may not: what it should match would be a guess."""
    if foreign := re.search(r"\\udc([89a-f][0-9a-f])", ascii(document).replace("\\\\", "")):
        lines = enumerate(text.split("\n"), 1)
        byte = chr(0xDC00 + int(foreign[1], 16))
        line = next((number for number, line in lines if byte in line.partition("#")[0]), 1)
        raise UserError(f"{path}:{line}: this rule is not UTF-8. Save the file as UTF-8.")


class _Reader:
    def __init__(self, path: str, text: str, rules: Rules) -> None:
        self._path, self._lines, self._rules = path, text.split("\n"), rules
        self._section_line = 1

    def read(self, document: dict[str, Any]) -> None:
        sections = {
            "keep": self._keep,
            "names": self._names,
            "includes": self._includes,
            "paths": self._paths,
            "rename": self._rename,
            "replace": self._replace,
            "ignore": self._ignore,
        }
        self._refuse_unknown(document, list(sections))
        for key, value in document.items():
            self._section_line = 1
            self._section_line = self._line_of(key)
            sections[key](value)

    def _line_of(self, key: str, start: int = 0) -> int:
        """tomllib keeps no positions, so look for the key from the current section on."""
        first = start or self._section_line
        pattern = re.compile(rf"""(?:^|[\[{{,.])\s*["']?{re.escape(key)}["']?\s*(?:[=\].,]|$)""")
        lines = enumerate(self._lines[first - 1 :], first)
        return next(
            (n for n, line in lines if key in line and pattern.search(line.partition(" #")[0])), first
        )

    def _fail(self, key: str, message: str) -> NoReturn:
        raise UserError(f"{self._path}:{self._line_of(key)}: {message}")

    def _number(self, key: str, description: str) -> int:
        self._rules.places.append((self._path, self._line_of(key), description))
        return len(self._rules.places) - 1

    def _refuse_unknown(self, table: dict[str, Any], known: list[str]) -> None:
        for key in table:
            if key not in known:
                self._fail(key, f"unknown key '{key}'. {suggest(key, known)}")

    def _strings(self, key: str, value: object) -> list[str]:
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            self._fail(key, f"'{key}' must be a list of strings, as in {key} = [\"...\"].")
        return value

    def _string(self, key: str, value: object) -> str:
        if not isinstance(value, str):
            hint = " Move it above the first [table]." if key == "keep" else ""
            hint = " Put a key that holds a dot in quotes." if isinstance(value, dict) else hint
            self._fail(key, f"the value of '{key}' must be a string in quotes.{hint}")
        return value

    def _pairs(self, section: str, table: object) -> list[tuple[str, str]]:
        if not isinstance(table, dict):
            self._fail(section, f"'{section}' must be a table: [{section}], then lines of old = \"new\".")
        return [(key, self._string(key, value)) for key, value in table.items()]

    def _entries(self, section: str, value: object, known: list[str]) -> Iterator[dict[str, Any]]:
        """The tables of an array. Each is the current section in its turn."""
        if not isinstance(value, list) or not all(isinstance(entry, dict) for entry in value):
            self._fail(section, f"write [[{section}]], with double brackets, above each such rule.")
        line = self._section_line - 1
        for entry in value:
            line = self._section_line = self._line_of(section, line + 1)
            self._refuse_unknown(entry, known)
            yield entry

    def _files(self, entry: dict[str, Any]) -> Patterns | None:
        if "files" not in entry:
            return None
        line = self._line_of("files")
        return Patterns([Pattern(text, self._path, line) for text in self._strings("files", entry["files"])])

    def _name(self, old: str, new: str, description: str) -> None:
        if not _IDENTIFIER.fullmatch(old):
            self._fail(old, f"'{old}' is not one identifier. Use [[replace]] for other text.")
        self._rules.names[old.encode()] = (new.encode(), self._number(old, description))

    def _keep(self, value: object) -> None:
        for name in self._strings("keep", value):
            self._name(name, name, f"keep '{name}'")

    def _names(self, value: object) -> None:
        for old, new in self._pairs("names", value):
            self._name(old, new, f"[names] '{old}'")

    def _includes(self, value: object) -> None:
        for old, new in self._pairs("includes", value):
            number = self._number(old, f"[includes] '{old}'")
            self._rules.includes[old.strip('<>"').encode()] = (new.strip('<>"').encode(), number)

    def _paths(self, value: object) -> None:
        for old, new in self._pairs("paths", value):
            if not old or ".." in new.split("/") or "\0" in new:
                self._fail(old, f"[paths] '{old}' = '{new}' must replace some text and stay inside the tree.")
            self._rules.paths.append((old, new, self._number(old, f"[paths] '{old}'")))

    def _rename(self, value: object) -> None:
        for entry in self._entries("rename", value, ["part", "with", "files"]):
            if "part" not in entry or "with" not in entry:
                self._fail("rename", "[[rename]] needs 'part' and 'with'.")
            part, new = self._string("part", entry["part"]), self._string("with", entry["with"])
            if not _ONE_WORD.fullmatch(part):
                self._fail(
                    "part",
                    f"{part!r} is not one word of an identifier, such as 'cuda' in kCudaDevice. "
                    "Use [names] for a whole identifier, or [[replace]] for other text.",
                )
            if not (new.isascii() and _IDENTIFIER.fullmatch(new)):
                self._fail("with", f"{new!r} cannot begin an identifier. Use letters, digits and '_' only.")
            number = self._number("part", f"[[rename]] '{part}'")
            self._rules.renames.append(Rename(number, part, new, self._files(entry)))

    def _replace(self, value: object) -> None:
        for entry in self._entries("replace", value, ["text", "regex", "with", "files"]):
            if ("text" in entry) == ("regex" in entry) or "with" not in entry:
                self._fail("replace", "[[replace]] needs 'with', and either 'text' or 'regex'.")
            key = "text" if "text" in entry else "regex"
            old, new = self._string(key, entry[key]), self._string("with", entry["with"])
            if not old:
                self._fail(key, f"'{key}' is empty. Give what is to be replaced.")
            try:
                pattern = re.compile(re.escape(old) if key == "text" else old, re.MULTILINE)
            except (re.error, OverflowError, RecursionError) as error:
                self._fail(key, f"this is not a valid regex: {error}. Correct it, or use 'text'.")
            template = new.replace("\\", "\\\\") if key == "text" else new
            try:
                pattern.sub(template, "")
            except (re.error, IndexError) as error:
                self._fail("with", f"'with' does not fit the regex: {error}. Write a backslash as \\\\.")
            number = self._number(key, f"[[replace]] {old!r}")
            place = f"the rule at {self._path}:{self._section_line}"
            self._rules.replacements.append(Replacement(number, place, pattern, template, self._files(entry)))

    def _ignore(self, value: object) -> None:
        for entry in self._entries("ignore", value, ["code", "files"]):
            if "code" not in entry:
                self._fail("ignore", "[[ignore]] needs 'code', the code of the finding to silence.")
            code = self._string("code", entry["code"])
            if code not in all_codes():
                self._fail("code", f"'{code}' is not the code of a finding. {suggest(code, all_codes())}")
            self._rules.ignores.append(
                (code, self._files(entry), self._number("code", f"[[ignore]] '{code}'"))
            )
