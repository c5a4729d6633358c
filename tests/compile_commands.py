"""Reads the commands that a build would run, so that a test can compile a unit in another way."""

import json
import shlex


def entries_in(binary):
    return json.loads((binary / "compile_commands.json").read_text())


def command_for(binary, target, unit):
    """The command that compiles a unit of a target, without its outputs."""
    entries = entries_in(binary)
    (entry,) = (e for e in entries if f"/{target}.dir/" in e["command"] and e["file"].endswith(f"/{unit}"))
    words = shlex.split(entry["command"])
    for flag in ("-o", "-MF", "-MT"):
        if flag in words:
            del words[words.index(flag) : words.index(flag) + 2]
    return [word for word in words if word not in ("-c", "-MD")]
