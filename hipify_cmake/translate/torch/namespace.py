"""Follows what moved from c10::cuda to c10::hip. at::cuda finds it, but a `cuda::` in c10 does not."""

from ..edits import replace
from ..file import File
from ..registry import Outcomes, on_name
from ..syntax import Token

# Members that keep their own names there.
_MOVED = ("compat", "current_device", "device_count", "device_synchronize", "set_device")


@on_name("cuda", when=lambda file: file.settings.profile_variant == "v1")
def moved_to_hip(file: File, name: Token) -> Outcomes:
    if name.next.text != "::" or name.previous.text == "::":
        return
    member = name.next.next.text
    row = file.row(member)
    if (member in _MOVED or (row and row.family.startswith("torch"))) and file.remembered(_opens_c10):
        yield replace(name, "hip")


def _opens_c10(file: File) -> bool:
    return any(name.previous.text == "namespace" for name in file.syntax.find("c10"))
