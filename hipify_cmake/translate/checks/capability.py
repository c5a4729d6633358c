"""The compute capability at run time: a note where it is tested, and AMD's numbers in branches for HIP.

The calls that give it are adapted in include/hipify/answers/capability.h.
"""

from ..codes.answers import CAPABILITY_TEST
from ..edits import replace, wrap
from ..facts import Fact
from ..file import File
from ..registry import Finding, Outcomes, on_file, on_name
from ..syntax import Span, Token
from ..syntax.calls import start_of_name
from ..syntax.words import ASSIGNMENTS, words

_PROPERTIES = "cudaDeviceProp"
_HOLDS_PROPERTIES = "holds properties"
_TORCH_GETTERS = ("getCurrentDeviceProperties", "getDeviceProperties")
_COMPUTED_WITH = words("< > <= >= == != * <<")


def _note(file: File, place: Token) -> Finding:
    major, minor = divmod(file.settings.cuda_arch // 10, 10)
    return Finding(CAPABILITY_TEST, place, f"on every AMD GPU the compute capability reads {major}.{minor}")


@on_name("cudaDevAttrComputeCapabilityMajor", "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR")
def attribute(file: File, name: Token) -> Outcomes:
    yield _note(file, name)


@on_name("major", "minor", when=lambda file: file.may_mention("rop"))
def member(file: File, name: Token) -> Outcomes:
    if not (holder := _holder(name)):
        return
    is_torchs = file.settings.profile == "torch" and _comes_from_torch(file, holder)
    if is_torchs:
        yield from _read_through("hipifyCudaNumbers", holder, name)
    is_tested = not _COMPUTED_WITH.isdisjoint((name.next.skip_over({")"}).text, holder.first.previous.text))
    if is_tested and (is_torchs or _is_properties(file, holder) or "prop" in holder.spelling.lower()):
        yield _note(file, name)


@on_name(_PROPERTIES, when=lambda file: file.is_header)
def declared(file: File, name: Token) -> Outcomes:
    """Members and globals are read in the files that include this one."""
    variable = name.next.skip_over(words("* & const"))
    if variable.is_word and not file.syntax.function_around(name):
        yield Fact(_HOLDS_PROPERTIES, variable.text)


@on_file(lambda file: file.has_hip_branches and file.may_mention("major", "minor"), in_hip_branches=True)
def in_hip_branch(file: File) -> Outcomes:
    for name in filter(file.is_in_hip_branch, file.syntax.find("major", "minor")):
        holder = _holder(name)
        if holder and _is_properties(file, holder) and not file.syntax.space_at(name).reaches_device:
            yield from _read_through("hipifyAmdNumbers", holder, name)


def _holder(member: Token) -> Span | None:
    """The `cards[i]` of `cards[i].major`, unless that is written to."""
    if member.previous.text not in (".", "->") or member.next.text in ASSIGNMENTS | {"("}:
        return None
    first = member
    while first.previous.text in (".", "->"):
        first = first.previous.previous
        while first.text in ("]", ")"):
            first = first.partner.previous
        if not first.is_word or first.text in ("return", "if", "while"):
            return None
    first = start_of_name(first)
    return None if first.previous.text == "&" else first.until(member.previous)


def _last_name(holder: Span) -> Token:
    return [token for token in holder.outermost() if token.is_word][-1]


def _is_properties(file: File, holder: Span) -> bool:
    name, variables = _last_name(holder), file.syntax.variables
    if variable := variables.meant_by(name):
        return variable.type_name == _PROPERTIES
    if members := variables.named(name.text):
        return all(each.type_name == _PROPERTIES for each in members)
    return name.text in file.told(_HOLDS_PROPERTIES)


def _comes_from_torch(file: File, holder: Span) -> bool:
    name = _last_name(holder)
    variable = file.syntax.variables.meant_by(name)
    return name.text in _TORCH_GETTERS or bool(variable and variable.value.holds(*_TORCH_GETTERS))


def _read_through(function: str, holder: Span, member: Token) -> Outcomes:
    yield wrap(f"{function}({'&' if member.previous.text == '.' else ''}", holder, ")")
    if member.previous.text == "->":
        yield replace(member.previous, ".")
