"""The first release, from the repository's history, for tests of what its users have written and stored."""

import shutil
import sys

from support import CHECKOUT, run

RELEASE = "7bb9bef"
PARTS = ("cmake", "hipify_cmake")


class Installation:
    """A copy of the release, which `upgrade` replaces in place, as pip does."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        run("git", "archive", "-o", folder / "release.tar", RELEASE, *PARTS, cwd=CHECKOUT)
        run("tar", "-xf", "release.tar", cwd=folder)

    def upgrade(self):
        for part in PARTS:
            shutil.rmtree(self.folder / part)
            shutil.copytree(CHECKOUT / part, self.folder / part, copy_function=shutil.copyfile)

    def cli(self, *arguments, **options):
        return run(sys.executable, self.folder / "hipify_cmake/__main__.py", *arguments, **options)
