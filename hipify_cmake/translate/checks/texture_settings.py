"""Finds settings with which HIP refuses a texture. The call that creates it also says why at run time."""

from ..codes.answers import LINEAR_FILTER, TEXTURE_PITCH
from ..constants import definition_of, value_of
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Span, Syntax, Token

_ALIGNMENT = 256


def _may_run_on_gfx90a(file: File) -> bool:
    chosen = file.settings.architectures
    return not chosen or any(name.startswith("gfx90a") for name in chosen)


@on_name("cudaFilterModeLinear", "CU_TR_FILTER_MODE_LINEAR", when=_may_run_on_gfx90a)
def linear_filter(file: File, name: Token) -> Outcomes:
    is_only_compared = name.previous.text in ("==", "!=", "case") or name.next.text in ("==", "!=")
    if not is_only_compared and file.is_first(LINEAR_FILTER, name):
        yield Finding(LINEAR_FILTER, name, "gfx90a refuses to interpolate 3D arrays, and arrays of floats")


@on_name("pitchInBytes")
def pitch(file: File, name: Token) -> Outcomes:
    if not name.follows("pitch2D", ".") or name.next.text != "=":
        return
    given = name.next.next.until(file.syntax.statements.end(name))
    if (value := value_of(file.syntax, given)) is not None:
        if value % _ALIGNMENT:
            yield Finding(TEXTURE_PITCH, given, f"a pitch of {value} bytes is no multiple of {_ALIGNMENT}")
    elif _is_computed_by_hand(file.syntax, given):
        yield Finding(TEXTURE_PITCH, given, f"nothing makes this pitch a multiple of {_ALIGNMENT} bytes")


def _is_computed_by_hand(syntax: Syntax, given: Span) -> bool:
    """A pitch that comes from elsewhere is most often cudaMallocPitch's, in bytes or in elements."""
    formula = (definition_of(syntax, given.first) if len(given) == 1 else None) or given
    definitions = (definition_of(syntax, token) for token in formula if token.is_word)
    tokens = [*formula, *(token for definition in definitions for token in definition or ())]
    numbers = (value_of(syntax, token.through(token)) for token in tokens if token.is_number)
    is_aligned = any(number and number % _ALIGNMENT in (0, _ALIGNMENT - 1) for number in numbers)
    is_asked_for = any(part in token.text.lower() for token in tokens for part in ("pitch", "stride", "step"))
    return formula.holds("*", "&", "<<", "+") and not is_aligned and not is_asked_for
