"""Cuts out the functions of ROCm's device library that need the real driver, before they are inlined."""

import re

from .ir import NAME, Module, Operand

_SERVICE = re.compile(
    r"@__ockl_(f?printf_\w+|dm_\w+|(multi_)?grid_\w+|image_\w+|hostcall_\w+|hsa_\w+|call_host_function"
    r"|steadyctr_u64|cyclectr_u64)$|@__printf_alloc$"
)
_DEVICE_VARIABLE = re.compile(rf"(@{NAME}) = (?:\w+ )*addrspace\([14]\) ")


def prepare_for_optimizer(module: Module) -> set[str]:
    """Leaves the services undefined. Returns the names that the host can ask for, which must stay."""
    for function in module.functions:
        if _SERVICE.match(function.name):
            types = ", ".join(Operand.parse(parameter).type for parameter in function.parameters())
            module.others.append(
                f"declare {function.result_type()} {function.name}({types}) convergent nounwind"
            )
    module.functions = [function for function in module.functions if not _SERVICE.match(function.name)]
    module.others = [_optimizable(line) if line.startswith("attributes ") else line for line in module.others]

    kernels = [function.name for function in module.functions if function.is_kernel]
    variables = [found[1] for found in map(_DEVICE_VARIABLE.match, module.others) if found]
    return {name[1:].strip('"') for name in kernels + variables}


def _optimizable(attributes: str) -> str:
    """A build without optimization marks every function so that it stays as it is."""
    if " optnone" not in attributes:
        return attributes
    return attributes.replace(" optnone", " nounwind").replace(" noinline", "")
