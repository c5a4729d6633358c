"""The order in which a wavefront runs the basic blocks of a function."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

Successors = dict[str, list[str]]


@dataclass(frozen=True)
class Loop:
    header: str
    body: list[str | Loop]
    members: frozenset[str]


def in_order(blocks: list[str], successors: Successors) -> list[str | Loop]:
    """Each block comes before those that it leads to, and each loop stays in one piece."""
    order: list[str | Loop] = []
    for header, *rest in reversed(list(_components(blocks, successors))):
        if rest or header in successors[header]:
            order.append(Loop(header, in_order(rest, successors), frozenset([header, *rest])))
        else:
            order.append(header)
    return order


def _components(blocks: list[str], successors: Successors) -> Iterator[list[str]]:
    """Tarjan's strongly connected components, the last first. Each begins with the block that enters it."""
    unvisited = set(blocks)
    place: dict[str, int] = {}  # In `waiting`.
    lowest: dict[str, int] = {}
    waiting: list[str] = []
    path: list[tuple[str, Iterator[str]]] = []

    def visit(block: str) -> None:
        unvisited.remove(block)
        place[block] = lowest[block] = len(waiting)
        waiting.append(block)
        path.append((block, reversed(successors[block])))

    for root in blocks:
        if root in unvisited:
            visit(root)
        while path:
            block, remaining = path[-1]
            following = next(remaining, None)
            if following is not None:
                if following in unvisited:
                    visit(following)
                elif following in place:
                    lowest[block] = min(lowest[block], place[following])
                continue
            path.pop()
            if lowest[block] < place[block]:
                lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[block])
                continue
            component = waiting[place[block] :]
            del waiting[place[block] :]
            for member in component:
                del place[member]
            yield component
