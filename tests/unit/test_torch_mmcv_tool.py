"""tools/pytorch/check-mmcv counts a failure as explained only by a finding at its first error."""

from pytorch.mmcv import explanations

ERRORS = """In file included from /src/a.cu:1:
/torch/Dispatch.h:9:3: error: no viable conversion
/src/a.cu:20:5: note: expanded from here
/src/a.cu:40:1: error: unknown type name
"""


def test_a_finding_at_the_first_error_or_its_notes_explains_it():
    assert explanations(ERRORS, {"/src/a.cu:20": "torch-dispatch-type"}) == {"torch-dispatch-type"}


def test_a_finding_elsewhere_explains_nothing():
    assert explanations(ERRORS, {"/src/a.cu:1": "arch-test", "/src/a.cu:40": "no-twin"}) == set()
