"""Finds textures and surfaces, which AMD's newest compute GPUs lack."""

from ..codes.code import ERROR, WARNING
from ..codes.features import NO_TEXTURES
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token

_WITHOUT_TEXTURES = ("gfx94", "gfx95", "gfx9-4")
_CALLS = [
    kind + shape + suffix
    for kind, suffixes in (("tex", ("", "Lod", "Grad")), ("surf", ("read", "write")))
    for shape in ("1D", "2D", "3D", "1DLayered", "2DLayered", "Cubemap", "CubemapLayered")
    for suffix in suffixes
] + ["tex1Dfetch", "tex2Dgather", "cudaCreateTextureObject", "cudaCreateSurfaceObject"]


def _lacking(file: File) -> list[str]:
    return [name for name in file.settings.architectures if name.startswith(_WITHOUT_TEXTURES)]


@on_name(*_CALLS, when=lambda file: _lacking(file) or not file.settings.architectures)
def textures(file: File, name: Token) -> Outcomes:
    if name.next.text in ("(", "<") and file.is_first(NO_TEXTURES, name):
        lacking = _lacking(file)
        message = f"{name.text} needs texture units, which {(lacking or ['gfx942'])[0]} lacks"
        yield Finding(NO_TEXTURES, name, message, severity=ERROR if lacking else WARNING)
