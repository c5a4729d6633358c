"""A kernel reaches only the memory that the GPU could, and lanes meet where they share an access."""

import re
from collections import Counter
from dataclasses import replace
from functools import partial

from .ir import NAME, Call, Function, Module, Operand, closing, split
from .lockstep import MEET, poll

_ACCESS = re.compile(
    rf"(\s*(?:(%{NAME}) = )?(load|store|cmpxchg|atomicrmw) ((?:atomic |weak |volatile )*))(.*)"
)
_POINTER = re.compile(
    r'(ptr(?: addrspace\((\d+)\))?) (.*?)(?: syncscope\("[^"]*"\))?'
    r"(?: (?:unordered|monotonic|acquire|release|seq_cst))?$"
)
_FLAT_OR_GLOBAL = ("ptr", "ptr addrspace(1)")
_PRIVATE = "5"
_CONSTANT_ADDRESS = "inttoptr (i32 "

# runtime/core/arena.h keeps the GPU's memory where an address begins with these bits.
_REACH = """
declare ptr @hipify_reach(ptr)
declare ptr @hipify_shared_address(i32)
define internal ptr @hipify.reach(ptr %address) alwaysinline {
  %number = ptrtoint ptr %address to i64
  %region = lshr i64 %number, 44
  %inside = icmp eq i64 %region, 2
  br i1 %inside, label %usual, label %elsewhere
usual:
  ret ptr %address
elsewhere:
  %found = call ptr @hipify_reach(ptr %address) cold
  ret ptr %found
}
define internal ptr @hipify.reach.unless.empty(ptr %address, i1 %is_empty) alwaysinline {
  br i1 %is_empty, label %empty, label %filled
empty:
  ret ptr %address
filled:
  %found = call ptr @hipify.reach(ptr %address)
  ret ptr %found
}"""


def check(module: Module) -> None:
    module.additions["reach"] = _REACH
    for function in module.functions:
        _compute_constant_addresses(function, module)
        mentions = Counter(re.findall(f"%{NAME}", "\n".join(function.lines)))
        function.rewrite(partial(_checked, module=module, mentions=mentions))


def _checked(line: str, module: Module, mentions: Counter[str]) -> list[str] | None:
    if access := _ACCESS.match(line):
        return _access(access, module, is_result_used=mentions[access[2]] > 1)
    if line.startswith("  fence "):
        return [MEET]
    if re.search(r"@llvm\.mem(cpy|move|set)\.", line) and (call := Call.parse(line)):
        return _block_access(call, module)
    if found := re.match(rf"\s*(%{NAME} = )inttoptr (i32 .*) to (ptr addrspace\(([35])\))", line):
        if found[4] == _PRIVATE:
            return [f'  {found[1]}unmodelled {found[3]} "a 32-bit number as the address of local memory"']
        return [f"  {found[1]}call ptr @hipify_shared_address({found[2]})"]
    return None


def _compute_constant_addresses(function: Function, module: Module) -> None:
    """A shared address that is made of a constant number is looked up too, where the function begins."""
    names: dict[str, str] = {}

    def named(line: str) -> list[str]:
        while (start := line.find(_CONSTANT_ADDRESS)) >= 0:
            opening = line.index("(", start)
            end = closing(line, opening)
            name = names.setdefault(line[opening + 1 : end], module.temporary())
            line = line[:start] + name + line[end + 1 :]
        return [line]

    function.rewrite(named)
    first = 0 if function.lines[0].startswith(" ") else 1  # The first block may have a label.
    function.lines[first:first] = [f"  {name} = inttoptr {cast}" for cast, name in names.items()]


def _access(access: re.Match[str], module: Module, *, is_result_used: bool) -> list[str]:
    head, kind, qualifiers, operands = access[1], access[3], access[4], split(access[5])
    index = 1 if kind in ("load", "store") else 0
    pointer = _POINTER.search(operands[index])
    assert pointer, access[0]
    lines, address = [], pointer[3]
    if pointer[1] in _FLAT_OR_GLOBAL and "@" not in address:
        address = module.temporary()
        lines.append(f"  {address} = call ptr @hipify.reach(ptr {pointer[3]})")
        operands[index] = operands[index][: pointer.start(3)] + address + operands[index][pointer.end(3) :]
    if (qualifiers or index == 0) and pointer[2] != _PRIVATE:
        # No thread waits for a value that it ignores, such as a count of its own attempts.
        lines.append(poll(address) if is_result_used else MEET)
    return [*lines, head + ", ".join(operands)]


def _block_access(call: Call, module: Module) -> list[str]:
    is_empty, arguments = module.temporary(), []
    lines = [f"  {is_empty} = icmp eq {call.arguments[2]}, 0"]
    for argument in call.arguments:
        if argument.type in _FLAT_OR_GLOBAL:
            address = module.temporary()
            lines.append(f"  {address} = call ptr @hipify.reach.unless.empty({argument}, i1 {is_empty})")
            argument = Operand("ptr", address)
        arguments.append(argument)
    return [*lines, str(replace(call, arguments=arguments))]
