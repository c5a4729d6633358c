import pytest
from respelling import findings


@pytest.mark.parametrize(
    ("use", "in_hip_unit", "in_host_unit"),
    [
        ("f(p + 8);", True, False),
        ("p -= 8;", True, False),
        ("if (p % 16) f();", True, True),
        ("if (p && q || p || q) f((char*)p + 8, top + 1, s.p + 1);", False, False),
        ("} void g(int p) { f(p % 2);", False, False),
    ],
)
def test_arithmetic_on_a_device_address_is_reported(use, in_hip_unit, in_host_unit):
    text, found = f"void f(CUdeviceptr p) {{\n{use} }}", [("address-arithmetic", "error", 2)]
    assert findings(text) == found * in_hip_unit
    assert findings(text, "a.cpp") == found * in_host_unit
