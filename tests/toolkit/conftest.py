import pytest
from simulation import CACHE
from support import cli


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(scope="session")
def under_run(cache):
    """Runs `hipify-cmake run OPTIONS -- COMMAND`."""

    def run(*command, options=(), env=None, **keywords):
        settings = {"XDG_CACHE_HOME": str(cache), "HIPIFY_SIMULATE_CACHE": str(CACHE)}
        return cli("run", *options, "--", *command, env=settings | (env or {}), **keywords)

    return run


@pytest.fixture(scope="session")
def toolkit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toolkit") / "cuda"
    cli("toolkit", folder, "--arch", "gfx90a")
    return folder
