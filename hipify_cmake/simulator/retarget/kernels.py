"""Describes each kernel to the runtime, as the struct Kernel of runtime/core/kernel.h."""

import re

from ...errors import UserError
from ..code_object import KernelFacts
from .ir import GLOBAL, NAME, Function, Module, Operand, split

_SHARED = re.compile(
    rf"(@{NAME}) = (external )?(?:\w+ )*addrspace\(3\) (?:externally_initialized )?global (.*)"
)
_DYNAMIC_SHARED = "@hipify_dynamic_shared"


def describe(module: Module, facts: dict[str, KernelFacts], in_lockstep: set[str]) -> None:
    shared = _settle_shared_variables(module)
    references = _references(module)
    for kernel in module.functions:
        name = kernel.name[1:].strip('"')
        if kernel.is_kernel and name in facts:
            used = {
                variable: shared[variable]
                for variable in sorted(_reachable(kernel, references) & set(shared))
            }
            launcher = _launcher(name, kernel, facts[name])
            module.additions[kernel.name] = launcher + _description(
                name, facts[name], used, kernel.name in in_lockstep
            )


def _settle_shared_variables(module: Module) -> dict[str, str]:
    """Makes one of all `extern __shared__` arrays. Returns the type of each other __shared__ variable."""
    variables = [found for found in map(_SHARED.match, module.others) if found]
    dynamic = {found[1] for found in variables if found[2]}

    def renamed(line: str) -> str:
        return GLOBAL.sub(lambda name: _DYNAMIC_SHARED if name[0] in dynamic else name[0], line)

    # A GPU reads 16 bytes at once from a variable with less alignment, where the CPU would fault.
    module.others = [
        re.sub(r", align [1248]\b", ", align 16", line) if _SHARED.match(line) else line
        for line in module.others
    ]
    if dynamic:
        module.rewrite(lambda line: [renamed(line)] if "@" in line else None)
        module.others = [renamed(line) for line in module.others if line.partition(" = ")[0] not in dynamic]
        module.additions[_DYNAMIC_SHARED] = f"{_DYNAMIC_SHARED} = external global i8, align 256"
    return {found[1]: Operand.parse(split(found[3])[0]).type for found in variables if not found[2]}


def _references(module: Module) -> dict[str, set[str]]:
    """The globals that each function names. A call through a pointer might lead to any that is no kernel."""
    callable_functions = {function.name for function in module.functions if not function.is_kernel}
    references = {}
    for function in module.functions:
        body = "\n".join(function.lines)
        references[function.name] = set(GLOBAL.findall(body))
        if re.search(rf"call [^@\n]*%{NAME}\(", body):
            references[function.name] |= callable_functions
    return references


def _reachable(kernel: Function, references: dict[str, set[str]]) -> set[str]:
    found, unread = set[str](), [kernel.name]
    while unread:
        new = references.get(unread.pop(), set()) - found
        found |= new
        unread += new
    return found


def _launcher(name: str, kernel: Function, facts: KernelFacts) -> str:
    """A function that calls the kernel with the arguments in a buffer, which is laid out as for the GPU."""
    parameters = kernel.parameters()
    if len(parameters) != len(facts.arguments):
        raise UserError(f"the bitcode and the code object disagree on the arguments of the kernel {name}.")
    lines, passed = [f'define internal void @"hipify.launch.{name}"(ptr %buffer) {{'], []
    for number, (parameter, argument) in enumerate(zip(parameters, facts.arguments, strict=True)):
        lines.append(f"%place{number} = getelementptr i8, ptr %buffer, i64 {argument.offset}")
        if " byref(" in parameter:
            passed.append(f"ptr %place{number}")
        else:
            type_name = Operand.parse(parameter).type
            extension = "".join(re.findall(r" (?:signext|zeroext)\b", parameter))
            lines.append(f"%value{number} = load {type_name}, ptr %place{number}, align 1")
            passed.append(f"{type_name}{extension} %value{number}")
    return "\n  ".join([*lines, f"call void {kernel.name}({', '.join(passed)})", "ret void"]) + "\n}\n"


def _description(name: str, facts: KernelFacts, shared: dict[str, str], is_in_lockstep: bool) -> str:
    arguments = [f"i64 {place.offset}, i64 {place.size}" for place in facts.arguments]
    variables = [f"ptr {variable}, i64 {_size_of(type_name)}" for variable, type_name in shared.items()]
    numbers = [facts.lanes, facts.most_threads, facts.shared_bytes, facts.private_bytes, facts.registers]
    fields = [
        f'ptr @"hipify.launch.{name}"',
        *(f'ptr @"hipify.arguments.{name}"', f"i64 {len(arguments)}"),
        *(f'ptr @"hipify.shared.{name}"', f"i64 {len(variables)}"),
        *(f"i32 {number}" for number in [*numbers, int(is_in_lockstep)]),
    ]
    layout = ", ".join(field.split()[0] for field in fields)
    return (
        _table(f"hipify.arguments.{name}", "{ i64, i64 }", arguments)
        + _table(f"hipify.shared.{name}", "{ ptr, i64 }", variables)
        + f'@"hipify.kernel.{name}" = constant {{ {layout} }} {{ {", ".join(fields)} }}'
    )


def _size_of(type_name: str) -> str:
    return f"ptrtoint (ptr getelementptr ({type_name}, ptr null, i32 1) to i64)"


def _table(name: str, row_type: str, rows: list[str]) -> str:
    values = ", ".join(f"{row_type} {{ {row} }}" for row in rows)
    return f'@"{name}" = private constant [{len(rows)} x {row_type}] [{values}]\n'
