"""Build random projects with hipify-cmake and with plain CMake, edit them, and compare. It needs ROCm.

The seed also chooses the generator and the way of using hipify-cmake: nine seeds in a row cover every pair.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from .comparison import GENERATORS, Difference, compare
from .random_projects import WAYS


def main() -> int:
    parser = argparse.ArgumentParser("tools/builds/compare", description=__doc__)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--projects", type=int, default=45)
    parser.add_argument("--edits", type=int, default=12, help="for each project")
    options = parser.parse_args()
    failed = 0
    for seed in range(options.first_seed, options.first_seed + options.projects):
        generator, way = GENERATORS[seed % 3], WAYS[seed // 3 % 3]
        top = Path(tempfile.mkdtemp(prefix=f"compare-builds-{seed}-"))
        try:
            compare(top, seed, generator, way, options.edits)
        except Difference as difference:
            failed += 1
            print(f"FAIL seed {seed}, {generator}, {way}, kept in {top}: {difference}", flush=True)
        else:
            shutil.rmtree(top)
    print(f"{options.projects - failed} passed, {failed} failed")
    return 1 if failed else 0


sys.exit(main())
