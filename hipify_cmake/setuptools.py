"""For a `setup.py` that builds its PyTorch extension through hipify-cmake wherever PyTorch is a ROCm build.

    from hipify_cmake.setuptools import BuildExtension

Importing this does what `hipify-cmake run` does. It has to, since PyTorch's CUDAExtension translates the
sources as soon as it is called. With any other build of PyTorch, this is PyTorch's own class.
"""

import os
from argparse import ArgumentParser
from collections.abc import Sequence

import torch
from torch.utils import cpp_extension

from .cli.toolkit_options import add_toolkit_arguments, toolkit_from
from .errors import UserError
from .toolkit.environment import TOOLKIT_VARIABLE, variables
from .toolkit.site.hipify_torch_patch import patch

__all__ = ["BuildExtension"]
_IS_UNDER_RUN = TOOLKIT_VARIABLE in os.environ
_ENVIRONMENT = dict(os.environ)


def _use_toolkit(arguments: Sequence[str] = ()) -> None:
    """Under `run`, its options hold."""
    if not _IS_UNDER_RUN:
        parser = ArgumentParser(prog="BuildExtension.with_options(hipify=[...])")
        add_toolkit_arguments(parser)
        # A second toolkit must wrap the user's compilers, not the wrappers of the first.
        os.environ.update({name: _ENVIRONMENT[name] for name in ("CC", "CXX") if name in _ENVIRONMENT})
        try:
            os.environ.update(variables(toolkit_from(parser.parse_args(arguments))))
        except UserError as error:
            raise SystemExit(f"hipify-cmake: error: {error}") from None
    patch(cpp_extension)


class _ForRocm(cpp_extension.BuildExtension):  # type: ignore[misc]
    # The options of `run`. BuildExtension.with_options(hipify=[...]) sets them.
    hipify: Sequence[str] = ()

    def run(self) -> None:
        if self.hipify:
            _use_toolkit(self.hipify)
        super().run()


if torch.version.hip is None:
    BuildExtension = cpp_extension.BuildExtension
else:
    _use_toolkit()
    BuildExtension = _ForRocm
