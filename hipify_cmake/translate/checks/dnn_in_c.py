"""Finds cuDNN in a C unit, once a file."""

from ..codes.names import UNSUPPORTED_LIBRARY
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token
from ..syntax.words import words

_CUDNN = words(
    "cudnnHandle_t cudnnStatus_t cudnnCreate cudnnCreateTensorDescriptor cudnnSetTensor4dDescriptor"
)
_HELP = "Compile the file as C++: give it a .cpp suffix, or set its LANGUAGE to CXX and silence the finding."


@on_name(*_CUDNN, when=lambda file: file.path.endswith(".c"))
def cudnn_in_c(file: File, name: Token) -> Outcomes:
    if file.is_first(cudnn_in_c, name):
        message = "cuDNN is called from C, but MIOpen's header and the adapters are C++"
        yield Finding(UNSUPPORTED_LIBRARY, name, message, _HELP)
