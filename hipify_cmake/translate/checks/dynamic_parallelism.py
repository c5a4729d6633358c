"""Finds device code that launches a kernel or calls the runtime."""

from ..codes.features import DYNAMIC_PARALLELISM
from ..facts import Fact
from ..file import File, has_device_code
from ..registry import Finding, Outcomes, on_file
from ..syntax import Token
from ..syntax.launches import LAUNCH, is_launch
from ..syntax.words import words

_DEVICE_RUNTIME = words(
    "cudaDeviceSynchronize cudaStreamCreateWithFlags cudaGraphLaunch cudaMemcpyAsync cudaMemsetAsync"
)
_LAUNCHING_MACRO = "launching macro"


@on_file(has_device_code)
def dynamic_parallelism(file: File) -> Outcomes:
    around = (file.syntax.macro_around(token) for token in file.syntax.find(LAUNCH) if is_launch(token))
    own = {macro.name.text for macro in around if macro and _is_seen_by_the_device(file, macro.name)}
    yield from (Fact(_LAUNCHING_MACRO, name) for name in own)
    macros = own | file.told(_LAUNCHING_MACRO).keys()
    for token in file.syntax.find(LAUNCH, *_DEVICE_RUNTIME, *macros):
        if file.is_own(token.text) or not file.device_space_at(token).is_device_only:
            continue
        if is_launch(token) or token.text in macros:
            yield Finding(DYNAMIC_PARALLELISM, token, "device code cannot launch a kernel on an AMD GPU")
        elif token.is_word:
            yield Finding(DYNAMIC_PARALLELISM, token, f"device code cannot call {token.text} on an AMD GPU")


def _is_seen_by_the_device(file: File, name: Token) -> bool:
    return file.is_surely_compiled(name) and file.is_in_device_pass(name)
