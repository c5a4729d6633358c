"""Finds PyTorch's namespace for CUDA in a file that is translated without the profile."""

from ..codes.torch import TORCH_WITHOUT_PROFILE
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token
from ..syntax.calls import qualifier_of


@on_name("cuda", when=lambda file: file.settings.profile != "torch")
def without_profile(file: File, name: Token) -> Outcomes:
    outer = qualifier_of(name).text
    if outer in ("at", "c10") and name.next.text == "::" and file.is_first(TORCH_WITHOUT_PROFILE, name):
        yield Finding(TORCH_WITHOUT_PROFILE, name, f"{outer}::cuda is PyTorch's namespace for CUDA")
