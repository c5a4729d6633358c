"""Where the generator reads and writes."""

import os
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
DATA = CHECKOUT / "tools" / "tables" / "data"
MAPPINGS = CHECKOUT / "hipify_cmake" / "mappings"
SIGNATURES = CHECKOUT / "tests" / "data" / "signatures"
COVERAGE = CHECKOUT / "docs" / "reference" / "coverage.md"
CACHE = CHECKOUT / "build" / "tables"

# Newest first: a row's first target must hold for the first root that has the library.
ROOTS = {
    name: Path(os.environ.get("ROCM_ROOTS", "/var/cache/rocm-roots"), name)
    for name in ("experimental", "sid", "trixie")
}


class GeneratorError(Exception):
    """A fault in the data or the set-up, which the command prints without a traceback."""
