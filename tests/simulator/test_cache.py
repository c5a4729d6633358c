import os
import time

import pytest

from hipify_cmake.simulator import cache


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HIPIFY_SIMULATE_CACHE", str(tmp_path))
    return tmp_path


def making(text):
    def make(scratch):
        (scratch / "made").write_text(text)
        return scratch / "made"

    return make


def test_an_entry_is_made_once():
    assert cache.cached("unit", [b"a"], making("first")).read_text() == "first"
    assert cache.cached("unit", [b"a"], making("second")).read_text() == "first"
    assert cache.cached("unit", [b"a", b""], making("third")).read_text() == "third"


def test_a_failure_leaves_nothing(folder):
    def fail(scratch):
        making("half")(scratch)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("unit", [b"a"], fail)
    assert [path for path in folder.iterdir() if path.suffix != ".lock"] == []
    assert cache.cached("unit", [b"a"], making("whole")).read_text() == "whole"


def test_only_our_entries_that_were_long_unused_are_removed(folder):
    unused, used = (cache.cached("unit", [key], making("")) for key in (b"unused", b"used"))
    foreign = folder / "unit-of-the-user.so"
    foreign.touch()
    last_year = time.time() - 365 * 86400
    for path in (unused, used, foreign):
        os.utime(path, (last_year, last_year))
    cache.cached("unit", [b"used"], making(""))
    new = cache.cached("unit", [b"new"], making(""))
    assert set(folder.iterdir()) == {used, foreign, new}
