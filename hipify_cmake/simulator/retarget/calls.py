"""Sends calls of the GPU's intrinsics, and of whatever else is undefined, to runtime/device/.

The runtime models `llvm.amdgcn.a.b.i32` as `hipify_lane_a_b_i32`, or for all types as `hipify_lane_a_b`. If
the lanes of a wavefront must meet there, it is `hipify_wave_...`, and first takes the number of the site.
Each value of up to 64 bits is passed as a 64-bit word, and a larger one by its address. A large result is
written to an address that comes before the other arguments.
"""

import re
from dataclasses import replace

from .ir import GLOBAL, Call, Module, Operand, callee_of
from .lockstep import SITE

_GPU_INTRINSIC = re.compile(
    r"@llvm\.(amdgcn\.|trap$|debugtrap$|ubsantrap$|read_register\.|read(cycle|steady)counter$|fptrunc\.round"
    r"|[gs]et\.(fpenv|fpmode|rounding))"
)
# These only steer the GPU's scheduler and caches.
_HINT = re.compile(
    r"@llvm\.amdgcn\.(s\.wait|sched\.|iglp\.|s\.setprio|s\.nop|s\.dcache|s\.prefetch|buffer\.(wb|inv)|s\.[a-z]+perflevel)"
)
_TYPE_SUFFIX = re.compile(r"_(v\d+)?(i\d+|b?f\d+|p\d+)$")
_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64}
_WORD_BITS = 64


class RuntimeCalls:
    def __init__(self, module: Module, runtime_symbols: set[str]) -> None:
        self._module = module
        self._symbols = runtime_symbols
        declarations = (GLOBAL.search(line) for line in module.others if line.startswith("declare "))
        self._undefined = {found[0] for found in declarations if found and not found[0].startswith("@llvm.")}

    def redirected(self, line: str) -> list[str] | None:
        if line == "  unreachable":
            return [self._stop("hipify_unreachable", ""), line]
        if found := re.match(r'\s*(%\S+ = )?unmodelled (.*?) "(.*)"$', line):
            return self._unmodelled(found[1] or "", found[2], found[3])
        callee = callee_of(line)
        if callee not in self._undefined and not _GPU_INTRINSIC.match(callee):
            return None
        if _HINT.match(callee):
            return []
        call = Call.parse(line)
        assert call, line
        model = self._model_of(callee)
        if not model:
            return self._unmodelled(call.assignment, call.type, callee[1:])
        # The only metadata names the register that is read, which for ROCm's library is the mask of lanes.
        arguments = [argument for argument in call.arguments if argument.type != "metadata"]
        if model.startswith("hipify_wave_"):
            arguments.insert(0, Operand("i32", SITE))
        adapter = f"@hipify.adapter.{callee[1:]}"
        if adapter not in self._module.additions:
            self._add_adapter(adapter, model, call.type, [argument.type for argument in arguments])
        return [str(replace(call, callee=adapter, arguments=arguments))]

    def _model_of(self, callee: str) -> str | None:
        name = re.sub(r"^@(llvm\.amdgcn\.|llvm\.|__)", "", callee).replace(".", "_")
        while True:
            for model in (f"hipify_lane_{name}", f"hipify_wave_{name}"):
                if model in self._symbols:
                    return model
            name, shortened = _TYPE_SUFFIX.subn("", name)
            if not shortened:
                return None

    def _unmodelled(self, assignment: str, result: str, what: str) -> list[str]:
        """Only code that is run stops the program."""
        stop = self._stop("hipify_unmodelled_instruction", what)
        return [stop, f"  {assignment}freeze {result} poison"] if assignment else [stop]

    def _stop(self, function: str, text: str) -> str:
        self._module.additions[function] = f"declare void @{function}(ptr)"
        return f"  call void @{function}(ptr {self._module.add_string(text) if text else 'null'})"

    def _add_adapter(self, adapter: str, model: str, result: str, parameters: list[str]) -> None:
        body, words = [], []
        is_result_large = result != "void" and _bits(result) > _WORD_BITS
        if is_result_large:
            body += [f"%result = alloca {result}", "%result.word = ptrtoint ptr %result to i64"]
            words.append("i64 %result.word")
        for number, parameter in enumerate(parameters):
            body += _as_word(f"%p{number}", parameter)
            words.append(f"i64 %p{number}.word")
        body.append(f"%word = call i64 @{model}({', '.join(words)})")
        if is_result_large:
            body += [f"%value = load {result}, ptr %result", f"ret {result} %value"]
        else:
            body += _returning_word(result)
        signature = ", ".join(f"{parameter} %p{number}" for number, parameter in enumerate(parameters))
        head = f"define internal {result} {adapter}({signature}) alwaysinline {{"
        self._module.additions[adapter] = "\n  ".join([head, *body]) + "\n}"
        self._module.additions[model] = f"declare i64 @{model}({', '.join(['i64'] * len(words))}) nonlazybind"


def _bits(type_name: str) -> int:
    if vector := re.fullmatch(r"<(\d+) x (.*)>", type_name):
        return int(vector[1]) * _bits(vector[2])
    if integer := re.fullmatch(r"i(\d+)", type_name):
        return int(integer[1])
    return _WORD_BITS if type_name.startswith("ptr") else _BITS.get(type_name, 2 * _WORD_BITS)


def _as_word(name: str, type_name: str) -> list[str]:
    bits = _bits(type_name)
    if bits > _WORD_BITS:
        stored = [f"{name}.slot = alloca {type_name}", f"store {type_name} {name}, ptr {name}.slot"]
        return [*stored, f"{name}.word = ptrtoint ptr {name}.slot to i64"]
    cast = "ptrtoint" if type_name.startswith("ptr") else "bitcast"
    widen = "zext" if bits < _WORD_BITS else "bitcast"
    return [
        f"{name}.bits = {cast} {type_name} {name} to i{bits}",
        f"{name}.word = {widen} i{bits} {name}.bits to i64",
    ]


def _returning_word(type_name: str) -> list[str]:
    if type_name == "void":
        return ["ret void"]
    bits = _bits(type_name)
    narrow = "trunc" if bits < _WORD_BITS else "bitcast"
    cast = "inttoptr" if type_name.startswith("ptr") else "bitcast"
    return [
        f"%bits = {narrow} i64 %word to i{bits}",
        f"%value = {cast} i{bits} %bits to {type_name}",
        f"ret {type_name} %value",
    ]
