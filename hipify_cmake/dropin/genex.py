"""Takes CMake's lists of generator expressions apart into plain items, each under its conditions."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

Nodes = list["str | Expression"]
# What `$<NAME>` reads as, for the names whose value is known.
Facts = Mapping[str, str]

# These pass their content on, or drop it, as a condition does.
_SCOPES = {"BUILD_INTERFACE", "BUILD_LOCAL_INTERFACE", "INSTALL_INTERFACE"}
_SCOPES |= {"LINK_ONLY", "COMPILE_ONLY", "HOST_LINK"}
_FALSE = ("", "0", "false", "off", "n", "no", "ignore", "notfound")
_CHARACTERS = {"COMMA": ",", "ANGLE-R": ">", "QUOTE": '"'}
# Each conditional part inside one word doubles its cases.
_MOST_PARTS = 6


@dataclass
class Expression:
    """`$<head:argument,...>`; `arguments` is None without the colon."""

    head: Nodes
    arguments: list[Nodes] | None = None

    def __str__(self) -> str:
        return f"$<{self.name}>" if self.arguments is None else f"$<{self.name}:{text(self.content)}>"

    @property
    def name(self) -> str:
        return text(self.head)

    @property
    def content(self) -> Nodes:
        return [node for argument in self.arguments or () for node in (",", *argument)][1:]


@dataclass(frozen=True, eq=False)
class Item:
    text: str
    # The heads of the expressions around the text, outermost first.
    guards: tuple[str, ...] = ()

    def __str__(self) -> str:
        if not self.guards:
            return self.text
        body = "".join(
            n.replace(">", "$<ANGLE-R>") if isinstance(n, str) else str(n) for n in parse(self.text)
        )
        return "".join(f"$<{guard}:" for guard in self.guards) + body + ">" * len(self.guards)

    def truth(self, facts: Facts) -> bool | None:
        """Whether the item is there in this build; None if only CMake can tell."""
        values = [_guard_value(guard, facts) for guard in self.guards]
        return False if "0" in values else None if None in values else True

    def open_guards(self, facts: Facts) -> tuple[str, ...]:
        """Those that only CMake can decide."""
        return tuple(guard for guard in self.guards if _guard_value(guard, facts) is None)

    def condition(self, facts: Facts) -> str:
        return f"$<AND:{','.join(unknown)}>" if (unknown := self.open_guards(facts)) else "1"


def is_true(value: str) -> bool:
    return value.lower() not in _FALSE and not value.endswith("-NOTFOUND")


def text(nodes: Nodes) -> str:
    return "".join(map(str, nodes))


def parse(source: str) -> Nodes:
    if "$<" not in source:
        return [source] if source else []
    top: Nodes = []
    stack: list[Expression] = []
    for token in filter(None, re.split(r"(\$<|[>:,])", source)):
        inner = stack[-1] if stack else None
        nodes = top if inner is None else inner.head if inner.arguments is None else inner.arguments[-1]
        if token == "$<":
            stack.append(Expression([]))
            nodes.append(stack[-1])
        elif inner and token == ">":
            stack.pop()
        elif inner and token == ":" and inner.arguments is None:
            inner.arguments = [[]]
        elif inner and token == "," and inner.arguments is not None:
            inner.arguments.append([])
        else:
            nodes.append(token)
    return [source] if stack else top  # CMake takes an unfinished expression as text too.


def split(source: str) -> list[str]:
    """The entries of a list. A semicolon inside an expression does not end one."""
    return [text(nodes) for nodes in _split(parse(source))]


def items(source: str) -> list[Item]:
    return list(_expand(parse(source), ()))


def join(entries: Iterable[object]) -> str:
    return ";".join(str(entry) for entry in entries if entry)


def _split(nodes: Nodes) -> list[Nodes]:
    entries: list[Nodes] = [[]]
    for node in nodes:
        if isinstance(node, str):
            first, *rest = re.split(r"(?<!\\);", node)
            entries[-1] += filter(None, [first])
            entries += [[part] if part else [] for part in rest]
        else:
            entries[-1].append(node)
    return [entry for entry in entries if entry]


def _expand(nodes: Nodes, guards: tuple[str, ...]) -> Iterator[Item]:
    for entry in _split(nodes):
        choices = [(at, choice) for at, node in enumerate(entry) if (choice := _as_choice(node))]
        if not choices or len(choices) > _MOST_PARTS:
            yield Item("".join(_plain(node) for node in entry), guards)
            continue
        at, (guard, then, otherwise) = choices[0]
        before, after = entry[:at], entry[at + 1 :]
        if guard in _SCOPES and (before or after):  # It has no opposite, so it must stand alone.
            if len(choices) == len(entry):
                for node in entry:
                    yield from _expand([node], guards)
            else:
                yield Item(text(entry), guards)
            continue
        yield from _expand([*before, *then, *after], (*guards, guard))
        yield from _expand([*before, *otherwise, *after], (*guards, f"$<NOT:{guard}>"))


def _as_choice(node: str | Expression) -> tuple[str, Nodes, Nodes] | None:
    if isinstance(node, str) or node.arguments is None:
        return None
    if node.name == "IF" and len(node.arguments) == 3:
        return text(node.arguments[0]), node.arguments[1], node.arguments[2]
    is_condition = node.name in ("0", "1") or node.name.startswith("$<")
    return (node.name, node.content, []) if is_condition or node.name in _SCOPES else None


def _plain(node: str | Expression) -> str:
    value = evaluate([node], {})
    return str(node) if value is None else value


def _guard_value(guard: str, facts: Facts) -> str | None:
    if guard in _SCOPES:
        return "0" if guard == "INSTALL_INTERFACE" else "1"
    return evaluate(parse(guard), facts)


def evaluate(nodes: Nodes, facts: Facts) -> str | None:
    """The value, or None if it depends on what is not among the facts."""
    values = [node if isinstance(node, str) else _value(node, facts) for node in nodes]
    return None if None in values else "".join(filter(None, values))


def _value(node: Expression, facts: Facts) -> str | None:
    name = evaluate(node.head, facts) or ""
    if node.arguments is None:
        return _CHARACTERS.get(name) or facts.get(name)
    if name in ("0", "1"):
        return evaluate(node.content, facts) if name == "1" else ""
    values = [evaluate(argument, facts) for argument in node.arguments]
    if name in ("AND", "OR") and (decisive := "0" if name == "AND" else "1") in values:
        return decisive
    known = [value for value in values if value is not None]
    if len(known) < len(values):
        return None
    if name == "JOIN" and len(known) > 1:
        return ",".join(known[1:]).join(filter(None, known[0].split(";")))
    truth = _test(name, known, facts)
    return None if truth is None else str(int(truth))


def _test(name: str, values: list[str], facts: Facts) -> bool | None:
    if name in ("AND", "OR"):
        return name == "AND"
    if name == "NOT":
        return values == ["0"]
    if name == "BOOL":
        return is_true(values[0])
    if name == "STREQUAL":
        return values[:1] == values[1:]
    if name == "COMPILE_LANG_AND_ID" and (language := facts.get("COMPILE_LANGUAGE")):
        return language == values[0] and _test(f"{language}_COMPILER_ID", values[1:], facts)
    if name == "CONFIG" and name in facts:
        return facts[name].lower() in map(str.lower, values)
    return facts[name] in values if name in facts else None
