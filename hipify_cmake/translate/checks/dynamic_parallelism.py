"""Finds device code that launches a kernel or calls the runtime."""

from ..codes.features import DYNAMIC_PARALLELISM
from ..file import File, has_device_code
from ..registry import Finding, Outcomes, on_file
from ..syntax.launches import LAUNCH, is_launch
from ..syntax.words import words

_DEVICE_RUNTIME = words(
    "cudaDeviceSynchronize cudaStreamCreateWithFlags cudaGraphLaunch cudaMemcpyAsync cudaMemsetAsync"
)


@on_file(has_device_code)
def dynamic_parallelism(file: File) -> Outcomes:
    for token in file.syntax.find(LAUNCH, *_DEVICE_RUNTIME):
        if file.is_own(token.text) or not file.device_space_at(token).is_device_only:
            continue
        if is_launch(token):
            yield Finding(DYNAMIC_PARALLELISM, token, "device code cannot launch a kernel on an AMD GPU")
        elif token.is_word:
            yield Finding(DYNAMIC_PARALLELISM, token, f"device code cannot call {token.text} on an AMD GPU")
