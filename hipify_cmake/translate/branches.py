"""Follows a file's #if chains: which code AMD compiles, and which is written for HIP alone."""

from __future__ import annotations

from bisect import bisect_right

from . import macros
from .expressions import UNDEFINED, evaluate, number, tokenize
from .result import MAYBE, NEVER, SURELY
from .rivalry import do_one_job
from .scanner import end_of_directive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .macros import World
    from .scanner import Directive

    # A certainty for each compiler pass of `macros.worlds`.
    State = tuple[int, ...]

_OPENING = (b"if", b"ifdef", b"ifndef")
_FOLLOWING = (b"elif", b"elifdef", b"elifndef", b"else")
_CERTAINTY = {True: SURELY, None: MAYBE, False: NEVER}
_ALWAYS: State = (SURELY,) * 5
_NOT_EMULATED = dict.fromkeys(macros.EMULATED, UNDEFINED)


class Condition:
    """One directive of a chain. Its branch begins at `end` and runs to the next one's `start`."""

    __slots__ = ("emulated", "end", "is_guard", "keyword", "start", "state", "tokens", "value")

    def __init__(self, keyword: bytes, start: int, end: int, tokens: list[bytes]) -> None:
        self.keyword, self.start, self.end, self.tokens = keyword, start, end, tokens
        # False where NVIDIA's macros must stay undefined, so that the user's HIP branch is reached.
        self.emulated = True
        self.is_guard = False
        self.value: State = _ALWAYS
        self.state: State = _ALWAYS


class Evaluator:
    """Evaluates conditions in every pass. The same few recur across a tree, so it remembers them."""

    def __init__(self, worlds: list[World]) -> None:
        self._worlds = worlds
        self._known: dict[tuple[bytes, ...], State] = {}

    def value(self, tokens: list[bytes], local: World) -> State:
        if not local.keys().isdisjoint(tokens):
            return self._evaluate(tokens, {name: local[name] for name in tokens if name in local})
        key = tuple(tokens)
        if key not in self._known:
            self._known[key] = self._evaluate(tokens, {})
        return self._known[key]

    def _evaluate(self, tokens: list[bytes], own: World) -> State:
        for flag in filter(macros.is_project_flag, tokens):
            for world in self._worlds[macros.NVIDIA_DEVICE :]:
                world[flag] = UNDEFINED
        return tuple(_CERTAINTY[evaluate(tokens, world | own if own else world)] for world in self._worlds)

    def is_for_hip(self, condition: Condition) -> bool:
        value = self.value(condition.tokens, {})
        return SURELY in value and is_only_for_hip(value)


def is_only_for_hip(state: State) -> bool:
    return not any(state[macros.NVIDIA_DEVICE :]) and any(state)


class Branches:
    def __init__(self, text: bytes, directives: list[Directive], evaluator: Evaluator, is_cuda: bool) -> None:
        self._text, self._evaluator = text, evaluator
        self._passes = macros.AMD_HOST_COMPILER if is_cuda else macros.NVIDIA_DEVICE
        self.conditions: list[Condition] = []
        self.hip_only: list[tuple[int, int]] = []
        self._offsets, self._states = [0], [_ALWAYS]
        self._under_flag = [False]
        # For each open chain, whether it has tested one of HIP's own macros.
        self._tests_hip: list[bool] = []
        self._read_conditions(directives)
        self._starts = [condition.start for condition in self.conditions]
        if self.conditions:
            if b"HIP" in text or b"ROCM" in text or b"AMDG" in text:
                self._let_hip_branches_win()
            self._follow(directives)

    def certainty(self, offset: int) -> int:
        return max(self._states[bisect_right(self._offsets, offset) - 1][: self._passes])

    def is_in_device_pass(self, offset: int) -> bool:
        return bool(self._states[bisect_right(self._offsets, offset) - 1][macros.AMD_DEVICE])

    def is_in_host_pass(self, offset: int) -> bool:
        return bool(self._states[bisect_right(self._offsets, offset) - 1][macros.AMD_HOST])

    def is_under_project_flag(self, offset: int) -> bool:
        """Whether only a macro of the project, and none of HIP's, makes this code HIP's."""
        return self._under_flag[bisect_right(self._offsets, offset) - 1]

    def condition_at(self, offset: int) -> Condition | None:
        index = bisect_right(self._starts, offset) - 1
        return self.conditions[index] if index >= 0 and offset < self.conditions[index].end else None

    def _read_conditions(self, directives: list[Directive]) -> None:
        text = self._text
        for index, (keyword, start, after) in enumerate(directives):
            if keyword not in _OPENING and keyword not in _FOLLOWING and keyword != b"endif":
                continue
            end = end_of_directive(text, after)
            tokens = [b"1"] if keyword in (b"else", b"endif") else tokenize(text[after:end])
            if keyword.endswith(b"def"):
                tokens = [b"!"] * keyword.endswith(b"ndef") + [b"defined", *tokens[:1]]
            condition = Condition(keyword, start, end, tokens)
            words = [token for token in tokens if token not in b"()"]
            if len(words) == 3 and words[:2] == [b"!", b"defined"] and index + 1 < len(directives):
                following, _, after = directives[index + 1]
                definition = text[after : after + 300].partition(b"\n")[0]
                condition.is_guard = following == b"define" and tokenize(definition) in (
                    words[2:],
                    [words[2], b"1"] if not self.conditions else None,
                )
            self.conditions.append(condition)

    def _let_hip_branches_win(self) -> None:
        """Stop emulating NVIDIA's macros in a branch that has a sibling written for HIP."""
        is_for_hip = self._evaluator.is_for_hip
        stack: list[list[Condition]] = []
        closed: list[Condition] = []
        for index, condition in enumerate(self.conditions):
            if condition.keyword in _OPENING:
                rivals = []
                before = self.conditions[index - 1] if index else None
                if before and not tokenize(self._text[before.end : condition.start][:2000]):
                    if before.keyword == b"else" and stack:  # "#else #if" is an "#elif".
                        rivals = stack[-1]
                    elif (
                        len(closed) == 1 and before.keyword == b"endif" and self._are_rivals(closed[0], index)
                    ):
                        rivals = closed
                        condition.emulated = not is_for_hip(closed[0]) or not _is_for_nvcc(condition)
                stack.append([condition])
            elif not stack:
                continue
            elif condition.keyword == b"endif":
                closed = stack.pop()
                continue
            else:
                rivals = stack[-1][:]
                stack[-1].append(condition)
            if rivals and is_for_hip(condition):
                for rival in filter(_is_for_nvcc, rivals):
                    rival.emulated = False

    def _are_rivals(self, earlier: Condition, index: int) -> bool:
        """Whether an #if and the one that ends right before it may do one job, each for its vendor."""
        around = self.conditions[max(0, index - 2) : index + 2]
        if len(around) < 4 or not any(map(self._evaluator.is_for_hip, (earlier, self.conditions[index]))):
            return False
        is_nested = around[0].keyword not in _OPENING or around[3].keyword in _OPENING
        first, second = (self._text[a.end : b.start][:4000] for a, b in (around[:2], around[2:]))
        return is_nested or do_one_job(first, second)

    def _follow(self, directives: list[Directive]) -> None:
        by_start = {condition.start: condition for condition in self.conditions}
        tested = {token for condition in self.conditions for token in condition.tokens}
        local: World = {}
        state = _ALWAYS
        # For each open chain: the state around it, and how sure it is that no branch was taken yet.
        stack: list[tuple[State, State]] = []
        for keyword, start, after in directives:
            condition = by_start.get(start)
            if condition is None:
                if keyword in (b"define", b"undef"):
                    self._track(keyword, after, state, local, tested)
                continue
            if keyword in _OPENING:
                stack.append((state, _ALWAYS))
                self._tests_hip.append(bool(self._tests_hip) and self._tests_hip[-1])
            elif not stack:
                continue
            around, untaken = stack.pop()
            if keyword == b"endif":
                self._tests_hip.pop()
            elif not macros.HIP_MACROS.isdisjoint(condition.tokens):
                self._tests_hip[-1] = True
            self._enter(start, around)
            if keyword == b"endif":
                state = around
                continue
            value = self._value(condition, local)
            condition.value = value
            condition.state = tuple(map(min, around, untaken))
            state = tuple(map(min, condition.state, value))
            stack.append((around, tuple([min(u, SURELY - v) for u, v in zip(untaken, value, strict=True)])))
            self._enter(condition.end, state)
        self._enter(len(self._text) + 1, _ALWAYS)

    def _value(self, condition: Condition, local: World) -> State:
        value = self._evaluator.value(condition.tokens, local)
        if condition.is_guard and MAYBE in value:
            return tuple(SURELY if certainty else NEVER for certainty in value)
        if not condition.emulated:
            on_amd = self._evaluator.value(condition.tokens, local | _NOT_EMULATED)
            return on_amd[: macros.NVIDIA_DEVICE] + value[macros.NVIDIA_DEVICE :]
        return value

    def _track(self, keyword: bytes, after: int, state: State, local: World, tested: set[bytes]) -> None:
        """Remember the file's own macros, where every pass agrees on them."""
        line = self._text[after : after + 300].partition(b"\n")[0]
        words = line.split(None, 1)
        if not words or words[0] not in tested or not any(state):
            return
        if state != _ALWAYS:
            local.pop(words[0], None)
        elif keyword == b"undef":
            local[words[0]] = UNDEFINED
        else:
            body = tokenize(line)[1:]
            local[words[0]] = (True, number(body[0]) if len(body) == 1 else None)

    def _enter(self, offset: int, state: State) -> None:
        if is_only_for_hip(self._states[-1]):
            self.hip_only.append((self._offsets[-1], offset))
        self._offsets.append(offset)
        self._states.append(state)
        self._under_flag.append(self._tests_hip[-1:] != [True])


def _is_for_nvcc(condition: Condition) -> bool:
    return not _NOT_EMULATED.keys().isdisjoint(condition.tokens) and not any(
        b"HIP" in token or b"ROCM" in token for token in condition.tokens
    )
